from probe import show

a = 1
show(lambda: a + "a", lambda: "a" + a, lambda: None * 2, lambda: "a" * "b", lambda: {} + {}, lambda: "a" ** a, lambda: [] - [], lambda: divmod("a", 1), lambda: a < "a")
