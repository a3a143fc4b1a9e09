from probe import show

def read():
    return len("ab"), late
show(read)
globals()["late"] = 1
show(read)
len = lambda text: "mine"
show(read)
del len, globals()["late"]
show(read)
