"""Tools for the with statement."""

import sys as _sys
from abc import ABC as _ABC
from abc import abstractmethod as _abstractmethod
from functools import wraps as _wraps


def _has(cls, *names):
    return all([getattr(cls, name, None) is not None for name in names]) or NotImplemented


class AbstractContextManager(_ABC):
    __slots__ = ()
    __class_getitem__ = classmethod(type(list[int]))

    def __enter__(self):
        return self

    @_abstractmethod
    def __exit__(self, exc_type, exc_value, traceback):
        return None

    @classmethod
    def __subclasshook__(cls, other):
        return _has(other, "__enter__", "__exit__") if cls is AbstractContextManager else NotImplemented


class AbstractAsyncContextManager(_ABC):
    __slots__ = ()
    __class_getitem__ = classmethod(type(list[int]))

    async def __aenter__(self):
        return self

    @_abstractmethod
    async def __aexit__(self, exc_type, exc_value, traceback):
        return None

    @classmethod
    def __subclasshook__(cls, other):
        return _has(other, "__aenter__", "__aexit__") if cls is AbstractAsyncContextManager else NotImplemented


class ContextDecorator:
    """Lets a context manager decorate a function too."""

    def _recreate_cm(self):
        return self

    def __call__(self, func):
        @_wraps(func)
        def managed(*args, **keywords):
            with self._recreate_cm():
                return func(*args, **keywords)

        return managed


class AsyncContextDecorator:
    def _recreate_cm(self):
        return self

    def __call__(self, func):
        @_wraps(func)
        async def managed(*args, **keywords):
            async with self._recreate_cm():
                return await func(*args, **keywords)

        return managed


class _FromGenerator:
    def __init__(self, func, args, keywords):
        self.gen = func(*args, **keywords)
        self._call = func, args, keywords
        self.__doc__ = getattr(func, "__doc__", None)

    def _recreate_cm(self):
        return type(self)(*self._call)


def _came_back(raised, thrown):
    """Whether a generator merely let through what was thrown in, which turns a StopIteration into a RuntimeError."""
    was_stop = isinstance(thrown, (StopIteration, StopAsyncIteration))
    return raised is thrown or (was_stop and isinstance(raised, RuntimeError) and raised.__cause__ is thrown)


class _GeneratorContextManager(_FromGenerator, AbstractContextManager, ContextDecorator):
    def __enter__(self):
        for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield") from None

    def __exit__(self, kind, error, traceback):
        if kind is not None and error is None:
            error = kind()
        try:
            next(self.gen) if kind is None else self.gen.throw(error)
        except StopIteration as stop:
            return kind is not None and stop is not error
        except BaseException as raised:
            if not _came_back(raised, error):
                raise
            error.__traceback__ = traceback
            return False
        try:
            raise RuntimeError("generator didn't stop" + ("" if kind is None else " after throw()"))
        finally:
            self.gen.close()


class _AsyncGeneratorContextManager(_FromGenerator, AbstractAsyncContextManager, AsyncContextDecorator):
    async def __aenter__(self):
        async for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield") from None

    async def __aexit__(self, kind, error, traceback):
        if kind is not None and error is None:
            error = kind()
        try:
            await (anext(self.gen) if kind is None else self.gen.athrow(error))
        except StopAsyncIteration as stop:
            return kind is not None and stop is not error
        except BaseException as raised:
            if not _came_back(raised, error):
                raise
            error.__traceback__ = traceback
            return False
        try:
            raise RuntimeError("generator didn't stop" + ("" if kind is None else " after athrow()"))
        finally:
            await self.gen.aclose()


def contextmanager(func):
    """Makes a context manager of a generator function. The with block runs at its one yield."""
    return _wraps(func)(lambda *args, **keywords: _GeneratorContextManager(func, args, keywords))


def asynccontextmanager(func):
    return _wraps(func)(lambda *args, **keywords: _AsyncGeneratorContextManager(func, args, keywords))


class closing(AbstractContextManager):
    def __init__(self, thing):
        self.thing = thing

    def __enter__(self):
        return self.thing

    def __exit__(self, *details):
        self.thing.close()


class aclosing(AbstractAsyncContextManager):
    def __init__(self, thing):
        self.thing = thing

    async def __aenter__(self):
        return self.thing

    async def __aexit__(self, *details):
        await self.thing.aclose()


class nullcontext(AbstractContextManager, AbstractAsyncContextManager):
    def __init__(self, enter_result=None):
        self.enter_result = enter_result

    def __enter__(self):
        return self.enter_result

    def __exit__(self, *details):
        pass

    async def __aenter__(self):
        return self.enter_result

    async def __aexit__(self, *details):
        pass


class suppress(AbstractContextManager):
    """Ends the block quietly on any of these exceptions."""

    def __init__(self, *exceptions):
        self._exceptions = exceptions

    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        if kind is None or issubclass(kind, self._exceptions):
            return None if kind is None else True
        if not isinstance(error, BaseExceptionGroup):
            return False
        rest = error.split(self._exceptions)[1]
        if rest is not None:
            raise rest
        return True


class _Redirection(AbstractContextManager):
    def __init__(self, new_target):
        self._target = new_target
        self._earlier = []

    def __enter__(self):
        self._earlier.append(getattr(_sys, self._stream))
        setattr(_sys, self._stream, self._target)
        return self._target

    def __exit__(self, *details):
        setattr(_sys, self._stream, self._earlier.pop())


class redirect_stdout(_Redirection):
    _stream = "stdout"


class redirect_stderr(_Redirection):
    _stream = "stderr"


class _Unwinding:
    """The exception in flight while a stack's exits run, which each may swallow or replace."""

    def __init__(self, details):
        self.details = details
        self.first = details[1]
        self.handled = _sys.exc_info()[1]
        self.is_replaced = False

    def swallow(self):
        self.details, self.is_replaced = (None, None, None), False

    def replace(self, error):
        # Nested with statements would have chained it to the exception in flight, not to the one being handled.
        earlier, link = self.details[1], error
        while link.__context__ not in (None, earlier, self.handled):
            link = link.__context__
        if link.__context__ is self.handled is not None and link is not earlier:
            link.__context__ = earlier
        self.details, self.is_replaced = (type(error), error, error.__traceback__), True

    def finish(self):
        error = self.details[1]
        if not self.is_replaced:
            return self.first is not None and error is None
        context = error.__context__
        try:
            raise error
        finally:
            error.__context__ = context


def _protocol(manager, enter, leave, adjective=""):
    cls = type(manager)
    if not (hasattr(cls, enter) and hasattr(cls, leave)):
        name = f"{cls.__module__}.{cls.__qualname__}"
        raise TypeError(f"'{name}' object does not support the {adjective}context manager protocol")
    return getattr(cls, enter), lambda *details: getattr(cls, leave)(manager, *details)


class _Stack:
    def __init__(self):
        self._exits = []

    def pop_all(self):
        """Moves all that is on this stack to a new one."""
        other = type(self)()
        other._exits, self._exits = self._exits, []
        return other

    def push(self, exit):
        self._exits.append((exit.__exit__ if hasattr(type(exit), "__exit__") else exit, False))
        return exit

    def enter_context(self, cm):
        enter, leave = _protocol(cm, "__enter__", "__exit__")
        result = enter(cm)
        self._exits.append((leave, False))
        return result

    def callback(self, callback, /, *args, **kwds):
        def leave(*details):
            callback(*args, **kwds)

        self._exits.append((leave, False))
        return callback


class ExitStack(_Stack, AbstractContextManager):
    """Any number of context managers and callbacks, left in reverse order."""

    def __exit__(self, *details):
        unwinding = _Unwinding(details)
        while self._exits:
            try:
                if self._exits.pop()[0](*unwinding.details):
                    unwinding.swallow()
            except BaseException as error:
                unwinding.replace(error)
        return unwinding.finish()

    def close(self):
        self.__exit__(None, None, None)


class AsyncExitStack(_Stack, AbstractAsyncContextManager):
    def push_async_exit(self, exit):
        self._exits.append((exit.__aexit__ if hasattr(type(exit), "__aexit__") else exit, True))
        return exit

    async def enter_async_context(self, cm):
        enter, leave = _protocol(cm, "__aenter__", "__aexit__", "asynchronous ")
        result = await enter(cm)
        self._exits.append((leave, True))
        return result

    def push_async_callback(self, callback, /, *args, **kwds):
        async def leave(*details):
            await callback(*args, **kwds)

        self._exits.append((leave, True))
        return callback

    async def __aexit__(self, *details):
        unwinding = _Unwinding(details)
        while self._exits:
            leave, is_async = self._exits.pop()
            try:
                answer = leave(*unwinding.details)
                if await answer if is_async else answer:
                    unwinding.swallow()
            except BaseException as error:
                unwinding.replace(error)
        return unwinding.finish()

    async def aclose(self):
        await self.__aexit__(None, None, None)
