from probe import show
def f(how):
    for i in range(2):
        try:
            if how == "break": break
            if how == "continue": continue
            if how == "return": return "returned"
            if how == "raise": raise KeyError(i)
        finally:
            print("cleanup", how, i)
    return "fell off"
for how in "break continue return raise none".split(): show(lambda: f(how))
