from tracing import t
def tag(label):
    print("made", label)
    def apply(f):
        print("applied", label)
        return f
    return apply
@tag(1)
@tag(2)
def f(x=t("default")): pass
table = {"k": [lambda f: f.__name__]}
@table["k"][0]
def named(): pass
@(lambda c: c())
class single: value = 4
@tag(3) if False else tag(4)
class C: print("body")
print(named, single.value)
