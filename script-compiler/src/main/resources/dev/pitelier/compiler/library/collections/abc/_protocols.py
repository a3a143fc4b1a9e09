"""The abstract classes that any class belongs to just by having their methods."""

from abc import ABCMeta, abstractmethod

__name__ = "collections.abc"

GenericAlias = type(list[int])


def _has_method(cls, name):
    for base in cls.__mro__:
        if name in base.__dict__:
            return base.__dict__[name] is not None
    return False


def _recognized_by(*names):
    def declare(protocol):
        def hook(cls, other):
            return (cls is protocol and all([_has_method(other, name) for name in names])) or NotImplemented

        protocol.__subclasshook__ = classmethod(hook)
        return protocol

    return declare


def _exception(kind, value, traceback):
    if value is None and traceback is None:
        return kind
    return (kind() if value is None else value).with_traceback(traceback)


@_recognized_by("__hash__")
class Hashable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __hash__(self):
        return 0


@_recognized_by("__len__")
class Sized(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __len__(self):
        return 0


@_recognized_by("__contains__")
class Container(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)

    @abstractmethod
    def __contains__(self, x):
        return False


@_recognized_by("__iter__")
class Iterable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)

    @abstractmethod
    def __iter__(self):
        yield from ()


@_recognized_by("__len__", "__iter__", "__contains__")
class Collection(Sized, Iterable, Container):
    __slots__ = ()


@_recognized_by("__iter__", "__reversed__")
class Reversible(Iterable):
    __slots__ = ()

    @abstractmethod
    def __reversed__(self):
        yield from ()


@_recognized_by("__iter__", "__next__")
class Iterator(Iterable):
    __slots__ = ()

    @abstractmethod
    def __next__(self):
        raise StopIteration

    def __iter__(self):
        return self


def _close(resumable, noun):
    try:
        resumable.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError(noun + " ignored GeneratorExit")


@_recognized_by("__iter__", "__next__", "send", "throw", "close")
class Generator(Iterator):
    __slots__ = ()

    @abstractmethod
    def send(self, value):
        raise StopIteration

    @abstractmethod
    def throw(self, typ, val=None, tb=None):
        raise _exception(typ, val, tb)

    def __next__(self):
        return self.send(None)

    def close(self):
        _close(self, "generator")


@_recognized_by("__await__")
class Awaitable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)

    @abstractmethod
    def __await__(self):
        yield


@_recognized_by("__await__", "send", "throw", "close")
class Coroutine(Awaitable):
    __slots__ = ()
    send, throw = Generator.send, Generator.throw

    def close(self):
        _close(self, "coroutine")


@_recognized_by("__aiter__")
class AsyncIterable(metaclass=ABCMeta):
    __slots__ = ()
    __class_getitem__ = classmethod(GenericAlias)

    @abstractmethod
    def __aiter__(self):
        raise NotImplementedError


@_recognized_by("__aiter__", "__anext__")
class AsyncIterator(AsyncIterable):
    __slots__ = ()

    @abstractmethod
    async def __anext__(self):
        raise StopAsyncIteration

    def __aiter__(self):
        return self


@_recognized_by("__aiter__", "__anext__", "asend", "athrow", "aclose")
class AsyncGenerator(AsyncIterator):
    __slots__ = ()

    @abstractmethod
    async def asend(self, value):
        raise StopAsyncIteration

    @abstractmethod
    async def athrow(self, typ, val=None, tb=None):
        raise _exception(typ, val, tb)

    async def __anext__(self):
        return await self.asend(None)

    async def aclose(self):
        try:
            await self.athrow(GeneratorExit)
        except (GeneratorExit, StopAsyncIteration):
            return
        raise RuntimeError("asynchronous generator ignored GeneratorExit")


class _CallableGenericAlias(GenericAlias):
    """Callable[[int, str], bool], whose __args__ are flat: (int, str, bool)."""

    __slots__ = ()

    def __repr__(self):
        *takes, gives = self.__args__
        if len(takes) == 1 and (takes[0] is ... or type(takes[0]).__name__ in ("ParamSpec", "_ConcatenateAlias")):
            return super().__repr__()
        return repr(GenericAlias(self.__origin__, (takes, gives)))

    def __getitem__(self, values):
        return _CallableGenericAlias(self.__origin__, super().__getitem__(values).__args__)


@_recognized_by("__call__")
class Callable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __call__(self, *args, **kwds):
        return False

    def __class_getitem__(cls, signature):
        if not isinstance(signature, tuple) or len(signature) != 2:
            raise TypeError("Callable must be used as Callable[[arg, ...], result].")
        takes, gives = signature
        return _CallableGenericAlias(cls, (*takes, gives) if isinstance(takes, (list, tuple)) else signature)
