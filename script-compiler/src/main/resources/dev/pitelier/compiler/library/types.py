"""Names for the types that have none among the built-ins, and tools for making classes."""

import sys as _sys


class _Sample:
    __slots__ = ("slot",)

    def method(self):
        return lambda: self

    async def coroutine(self):
        pass

    async def stream(self):
        yield


FunctionType = LambdaType = type(_Sample.method)
MethodType = type(_Sample().method)
CodeType = type(_Sample.method.__code__)
CellType = type(_Sample().method().__closure__[0])
GeneratorType = type(item for item in ())
AsyncGeneratorType = type(_Sample().stream())
BuiltinFunctionType = type(len)
BuiltinMethodType = type([].append)
WrapperDescriptorType = type(object.__init__)
MethodWrapperType = type(object().__str__)
MethodDescriptorType = type(str.join)
ClassMethodDescriptorType = type(dict.__dict__["fromkeys"])
GetSetDescriptorType = type(FunctionType.__code__)
MemberDescriptorType = type(_Sample.slot)
MappingProxyType = type(_Sample.__dict__)
ModuleType = type(_sys)
GenericAlias = type(list[int])
UnionType = type(int | str)
NoneType = type(None)
EllipsisType = type(...)
NotImplementedType = type(NotImplemented)

_pending = _Sample().coroutine()
CoroutineType = type(_pending)
_pending.close()

try:
    raise ValueError
except ValueError as _error:
    TracebackType = type(_error.__traceback__)
    FrameType = type(_error.__traceback__.tb_frame)

_being_shown = set()


class SimpleNamespace:
    """An object that is just its attributes."""

    def __init__(self, /, **attributes):
        self.__dict__.update(attributes)

    def __repr__(self):
        name = "namespace" if type(self) is SimpleNamespace else type(self).__name__
        if id(self) in _being_shown:
            return name + "(...)"
        _being_shown.add(id(self))
        try:
            return f"{name}({', '.join([f'{key}={value!r}' for key, value in self.__dict__.items()])})"
        finally:
            _being_shown.discard(id(self))

    def __eq__(self, other):
        return self.__dict__ == other.__dict__ if isinstance(other, SimpleNamespace) else NotImplemented


def resolve_bases(bases):
    """The bases, with what is not a class replaced by its __mro_entries__."""
    resolved, changed = [], False
    for base in bases:
        if isinstance(base, type) or not hasattr(base, "__mro_entries__"):
            resolved.append(base)
            continue
        entries, changed = base.__mro_entries__(bases), True
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved += entries
    return tuple(resolved) if changed else bases


def prepare_class(name, bases=(), kwds=None):
    """The metaclass, the empty namespace and the remaining keywords of a class statement."""
    kwds = dict(kwds or {})
    meta = kwds.pop("metaclass", type(bases[0]) if bases else type)
    for other in map(type, bases if isinstance(meta, type) else ()):
        if issubclass(other, meta):
            meta = other
        elif not issubclass(meta, other):
            raise TypeError(
                "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the "
                "metaclasses of all its bases"
            )
    return meta, meta.__prepare__(name, bases, **kwds) if hasattr(meta, "__prepare__") else {}, kwds


def new_class(name, bases=(), kwds=None, exec_body=None):
    """Does what a class statement does. exec_body fills the namespace."""
    resolved = resolve_bases(bases)
    meta, namespace, kwds = prepare_class(name, resolved, kwds)
    if exec_body is not None:
        exec_body(namespace)
    if resolved is not bases:
        namespace["__orig_bases__"] = bases
    return meta(name, resolved, namespace, **kwds)


def get_original_bases(cls, /):
    if not isinstance(cls, type):
        raise TypeError(f"Expected an instance of type, not {type(cls).__name__!r}")
    return cls.__dict__.get("__orig_bases__", cls.__bases__)


class DynamicClassAttribute(property):
    """A property of instances only: read on the class, it leaves the name to the metaclass's __getattr__."""

    def __get__(self, instance, owner=None):
        if instance is None and not self.__isabstractmethod__:
            raise AttributeError
        return super().__get__(instance, owner)


def coroutine(func):
    """Lets await take the generators that a function makes."""
    if not callable(func):
        raise TypeError("types.coroutine() expects a callable")

    def start(*args, **keywords):
        return _sys._make_awaitable(func(*args, **keywords))

    for name in ("__name__", "__qualname__", "__doc__", "__module__"):
        if hasattr(func, name):
            setattr(start, name, getattr(func, name))
    return start
