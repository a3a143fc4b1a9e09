class Node:
    def __init__(self, depth):
        self.child = Node(depth - 1) if depth else None
        self.depth = depth
    @property
    def total(self):
        return self.depth + (self.child.total if self.child else 0)
    def __add__(self, n):
        return (self.child + (n + 1) if self.child else 0) + n
print(Node(200).total, Node(200) + 1)
