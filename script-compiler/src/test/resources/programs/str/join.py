from probe import show

show(lambda: ", ".join(["a", "b"]))
show(lambda: "".join(c * 2 for c in "abc"))
show(lambda: "-".join("abc"))
show(lambda: "-".join([]))
show(lambda: "-".join({"k": 1, "j": 2}))
show(lambda: "-".join([1, 2]))
show(lambda: "-".join(["a", b"b"]))
show(lambda: "-".join(5))
