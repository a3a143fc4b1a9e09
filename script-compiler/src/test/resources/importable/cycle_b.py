import cycle_a
early = hasattr(cycle_a, "name")
def late():
    return cycle_a.name
