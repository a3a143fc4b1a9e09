def line_of(f):
    try: f()
    except Exception as e:
        tb = e.__traceback__
        while tb.tb_next: tb = tb.tb_next
        return tb.tb_lineno
def chain():
    return ("a"
        .upper()
        .missing()
        .lower())
def operand():
    return [1,
        2,
        1 / 0]
print(line_of(chain), line_of(operand), chain.__code__.co_firstlineno)
