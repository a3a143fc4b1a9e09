# ends in: RecursionError
class Loop:
    def __buffer__(self, flags):
        return memoryview(self)


bytes(Loop())
