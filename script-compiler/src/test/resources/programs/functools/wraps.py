import functools

def traced(function):
    @functools.wraps(function)
    def wrapper(*args):
        return "traced", function(*args)

    return wrapper

@traced
def jump(height: int):
    """Leaves the ground."""
    return height

print(jump(2), jump.__name__, jump.__doc__, jump.__wrapped__(3), jump.__annotations__)
