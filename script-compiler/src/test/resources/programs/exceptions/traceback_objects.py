def inner():
    raise KeyError
def outer():
    try:
        inner()
    finally:
        pass
try:
    outer()
except KeyError as error:
    at = error.__traceback__
    while at:
        print(at.tb_frame.f_code.co_name, at.tb_lineno)
        at = at.tb_next
    print(error.with_traceback(None).__traceback__)
