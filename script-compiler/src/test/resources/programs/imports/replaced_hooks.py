import builtins
from types import SimpleNamespace

standard = builtins.__import__


def spy(name, module_globals, module_locals, names, level):
    print(name, names, level, module_globals is globals())
    return SimpleNamespace(wild=SimpleNamespace(cat="tiger"), lion="lion", bear="bear")


builtins.__import__ = spy
import safari.wild
import safari.wild.cat as cat
from ..safari import bear, lion

builtins.__import__ = standard
print(safari.lion, cat, bear, lion)

build = builtins.__build_class__
builtins.__build_class__ = lambda body, name, *bases, **options: build(body, name.upper(), *bases)


class Quiet(int, colour="red"):
    size = 3


print(Quiet.__name__, Quiet.size, Quiet.__bases__)
print(__spec__, type(builtins)("made"), len.__self__)
