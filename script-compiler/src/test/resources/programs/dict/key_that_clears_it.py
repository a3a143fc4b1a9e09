class Meddler:
    def __hash__(self):
        return 1
    def __eq__(self, other):
        d.clear()
        return False
d = {Meddler(): 1}
print(d.get(Meddler()), len(d))
