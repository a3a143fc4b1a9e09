class Lazy:
    real = 1
    @property
    def broken(self):
        raise AttributeError("inner")
    def __getattr__(self, name):
        if name == "absent":
            raise AttributeError(name)
        return name.upper
for _ in range(2):
    print(Lazy().real, Lazy().other(), Lazy().broken(), hasattr(Lazy(), "absent"), getattr(Lazy(), "absent", 0))
