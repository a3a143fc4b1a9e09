from probe import show

def changed(key, value):
    a = list(range(6))
    a[key] = a if value is None else value
    return a
show(lambda: changed(slice(1, 3), "abcd"), lambda: changed(slice(4, 1), [9]), lambda: changed(slice(None), ()))
show(lambda: changed(slice(2, 3), None), lambda: changed(slice(None, None, -1), None), lambda: changed(slice(9, 9), iter("xy")))
show(lambda: changed(slice(0, 6, 2), "abc"), lambda: changed(slice(0, 6, 2), "ab"), lambda: changed(slice(0, 6, 2), 5))
try:
    changed(slice(1), 5)
except TypeError:
    print("refused")  # The releases of 3.12 word this differently.
