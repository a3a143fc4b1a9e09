class Box[__T]:
    kind = __T
    def get[__U](self, other: __U) -> __T: pass
print(Box.kind, Box.get.__annotations__, Box.__type_params__)
