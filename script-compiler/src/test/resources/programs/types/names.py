from probe import show
import keyword, types
def f(): yield
class C:
    def m(self): pass
print(isinstance(f, types.FunctionType), isinstance(f(), types.GeneratorType), isinstance(C().m, types.MethodType), isinstance(len, types.BuiltinFunctionType))
print(types.NoneType, types.ModuleType, types.GenericAlias(list, (int,)), isinstance(int | str, types.UnionType), types.MethodType(lambda s: s, 5)())
print(isinstance([].append, types.BuiltinMethodType), isinstance([].append, types.MethodType))
view = types.MappingProxyType({"a": 1})
show(lambda: view, lambda: view["a"], lambda: view.__setitem__)
print(keyword.kwlist, keyword.softkwlist, keyword.iskeyword("if"), keyword.iskeyword("match"))
