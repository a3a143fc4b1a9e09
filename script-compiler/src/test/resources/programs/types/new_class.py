import types
from typing import Generic, TypeVar
class Meta(type):
    def __new__(m, name, bases, body, **options):
        print(name, options)
        return super().__new__(m, name, bases, body)
C = types.new_class("C", (), {"metaclass": Meta, "flag": 1}, lambda body: body.update(x=1))
G = types.new_class("G", (Generic[TypeVar("T")],))
print(C.x, type(C).__name__, G.__bases__, types.get_original_bases(G), types.prepare_class("D", (C,))[0].__name__)
