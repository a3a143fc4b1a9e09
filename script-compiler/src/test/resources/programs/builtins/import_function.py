from probe import show

print(__import__("math").floor(1.5), __import__("collections.abc").__name__, __import__("collections.abc", fromlist=["Set"]).__name__)
show(lambda: __import__("no_such_module"), lambda: __import__(""), lambda: __import__("math.pi"))
