print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])
def loop():
    made = []
    for i in range(3):
        made.append(lambda: i)
    return [f() for f in made]
def separate_runs():
    return [[lambda: j for j in range(n + 1)][0] for n in range(3)]
print(loop(), [f() for f in separate_runs()])
