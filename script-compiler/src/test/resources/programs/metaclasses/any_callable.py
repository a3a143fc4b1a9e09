class Summary(int, metaclass=lambda name, bases, body: (name, bases, sorted(body))):
    x = 1
print(Summary)
