class Stack(list):
    def __init__(self, items, name):
        super().__init__(items)
        self.name = name
    def __getitem__(self, index):
        return "item", super().__getitem__(index)
stack = Stack([1, 2], name="s")
stack.append(3)
stack += [4]
a, *rest = stack
print(stack, stack[0], stack.name, type(stack + []), type(stack), stack == [1, 2, 3, 4], a, rest, len(stack))
