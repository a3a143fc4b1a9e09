"""Tools that take and return functions."""

from collections import namedtuple as _namedtuple

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__", "__type_params__")
WRAPPER_UPDATES = ("__dict__",)

_MISSING = object()
_Alias = type(list[int])
_CacheInfo = _namedtuple("CacheInfo", "hits misses maxsize currsize")


def update_wrapper(wrapper, wrapped, assigned=WRAPPER_ASSIGNMENTS, updated=WRAPPER_UPDATES):
    """Gives a wrapper the name, documentation and attributes of what it wraps."""
    for name in assigned:
        value = getattr(wrapped, name, _MISSING)
        if value is not _MISSING:
            setattr(wrapper, name, value)
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, ()))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped, assigned=WRAPPER_ASSIGNMENTS, updated=WRAPPER_UPDATES):
    return lambda wrapper: update_wrapper(wrapper, wrapped, assigned, updated)


def reduce(function, iterable, initial=_MISSING, /):
    try:
        items = iter(iterable)
    except TypeError:
        raise TypeError("reduce() arg 2 must support iteration") from None
    result = next(items, _MISSING) if initial is _MISSING else initial
    if result is _MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    for item in items:
        result = function(result, item)
    return result


class _Bound:
    """A function with some of its arguments."""

    def _bind(self, kind, func, args, keywords):
        if type(func) is kind:
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        self.func, self.args, self.keywords = func, args, keywords

    def __repr__(self):
        shown = [repr(arg) for arg in (self.func, *self.args)]
        shown += [f"{name}={value!r}" for name, value in self.keywords.items()]
        module = "functools." if type(self).__module__ == __name__ else ""
        return f"{module}{type(self).__name__}({', '.join(shown)})"

    __class_getitem__ = classmethod(_Alias)


class partial(_Bound):
    def __new__(cls, func, /, *args, **keywords):
        if not callable(func):
            raise TypeError("the first argument must be callable")
        self = object.__new__(cls)
        self._bind(partial, func, args, keywords)
        return self

    def __call__(self, /, *args, **keywords):
        return self.func(*self.args, *args, **(self.keywords | keywords))

    def __reduce__(self):
        return type(self), (self.func,), self.__dict__


class partialmethod(_Bound):
    def __init__(self, func, /, *args, **keywords):
        if not (callable(func) or hasattr(func, "__get__")):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        self._bind(partialmethod, func, args, keywords)

    def __get__(self, obj, cls=None):
        bound = self.func.__get__(obj, cls) if hasattr(self.func, "__get__") else self.func
        if bound is not self.func:
            return partial(bound, *self.args, **self.keywords)

        def method(receiver, /, *args, **keywords):
            return self.func(receiver, *self.args, *args, **(self.keywords | keywords))

        return method.__get__(obj, cls)


def cmp_to_key(mycmp):
    """Turns a function that compares two items into a sort key."""

    def comparison(test):
        def compare(self, other):
            if not isinstance(other, KeyWrapper):
                raise TypeError("other argument must be K instance")
            return test(mycmp(self.obj, other.obj))

        return compare

    class KeyWrapper:
        def __init__(self, obj):
            self.obj = obj

        __lt__ = comparison(lambda order: order < 0)
        __le__ = comparison(lambda order: order <= 0)
        __eq__ = comparison(lambda order: order == 0)
        __gt__ = comparison(lambda order: order > 0)
        __ge__ = comparison(lambda order: order >= 0)

    return KeyWrapper


def _derived_comparison(known, name):
    opposite = known[2] != name[2]
    # The known comparison, negated if it points the other way, may still be wrong about equal values.
    right_when_equal = ((known[3] == "e") != opposite) == (name[3] == "e")

    def compare(self, other):
        answer = getattr(type(self), known)(self, other)
        if answer is NotImplemented:
            return answer
        if opposite:
            answer = not answer
        if right_when_equal:
            return answer
        return (answer or self == other) if name[3] == "e" else (answer and self != other)

    compare.__name__ = name
    return compare


def total_ordering(cls):
    """Completes a class's ordering from the one comparison that it has."""
    names = ("__lt__", "__le__", "__gt__", "__ge__")
    known = [name for name in names if getattr(cls, name, None) is not getattr(object, name, None)]
    if not known:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in names:
        if name not in known:
            setattr(cls, name, _derived_comparison(known[0], name))
    return cls


def _cached(function, maxsize, typed):
    results = {}
    hits = misses = 0

    def wrapper(*args, **keywords):
        nonlocal hits, misses
        key = (*args, _MISSING, *keywords.items()) if keywords else args
        if typed:
            key += tuple([type(value) for value in (*args, *keywords.values())])
        elif len(key) == 1 and type(key[0]) in (int, str):
            key = key[0]
        result = _MISSING if maxsize == 0 else results.get(key, _MISSING)
        if result is _MISSING:
            misses += 1
            result = function(*args, **keywords)
            if maxsize != 0:
                results[key] = result
                if maxsize and len(results) > maxsize:
                    del results[next(iter(results))]
        else:
            hits += 1
            if maxsize:
                results[key] = results.pop(key)
        return result

    def cache_clear():
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    update_wrapper(wrapper, function)
    wrapper.cache_info = lambda: _CacheInfo(hits, misses, maxsize, len(results))
    wrapper.cache_parameters = lambda: {"maxsize": maxsize, "typed": typed}
    wrapper.cache_clear = cache_clear
    return wrapper


def lru_cache(maxsize=128, typed=False):
    """Remembers a function's most recently used results."""
    if isinstance(maxsize, int):
        maxsize = max(maxsize, 0)
    elif callable(maxsize):
        return _cached(maxsize, 128, typed)
    elif maxsize is not None:
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    return lambda function: _cached(function, maxsize, typed)


def cache(user_function, /):
    """Remembers all of a function's results."""
    return _cached(user_function, None, False)


class cached_property:
    """A property that is worked out once, and is then a plain attribute."""

    def __init__(self, func):
        self.func = func
        self.attrname = None
        self.__doc__ = func.__doc__

    def __set_name__(self, owner, name):
        if self.attrname not in (None, name):
            raise TypeError(
                f"Cannot assign the same cached_property to two different names ({self.attrname!r} and {name!r})."
            )
        self.attrname = name

    def __get__(self, instance, owner=None):
        if instance is None:
            return self
        if self.attrname is None:
            raise TypeError("Cannot use cached_property instance without calling __set_name__ on it.")
        if not hasattr(instance, "__dict__"):
            kind = type(instance).__name__
            raise TypeError(f"No '__dict__' attribute on {kind!r} instance to cache {self.attrname!r} property.")
        if self.attrname not in instance.__dict__:
            instance.__dict__[self.attrname] = self.func(instance)
        return instance.__dict__[self.attrname]

    __class_getitem__ = classmethod(_Alias)


def _classes_of(annotation):
    """The classes that a class or a union stands for, or nothing for any other value."""
    if isinstance(annotation, type):
        return (annotation,)
    if type(annotation) is type(int | str) or repr(getattr(annotation, "__origin__", None)) == "typing.Union":
        return annotation.__args__
    return ()


def singledispatch(func):
    """Makes a function that chooses its implementation by the class of its first argument."""
    registry = {object: func}

    def dispatch(cls):
        if cls in registry:
            return registry[cls]
        fitting = [base for base in cls.__mro__[:-1] if base in registry]
        fitting += [base for base in registry if base not in cls.__mro__ and issubclass(cls, base)]
        for base in fitting:
            if not any(other is not base and issubclass(other, base) for other in fitting):
                return registry[base]
        return registry[object]

    def register(cls, func=None):
        if func is None and _classes_of(cls):
            return lambda func: register(cls, func)
        if func is None:
            func = cls
            cls = next(iter(getattr(getattr(func, "__func__", func), "__annotations__", {}).values()), func)
            cls = type(None) if cls is None else cls
        if not _classes_of(cls):
            raise TypeError(f"Invalid first argument to `register()`: {cls!r} is not a class or union type.")
        for member in _classes_of(cls):
            registry[member] = func
        return func

    def wrapper(*args, **keywords):
        if not args:
            name = getattr(func, "__name__", "singledispatch function")
            raise TypeError(f"{name} requires at least 1 positional argument")
        return dispatch(args[0].__class__)(*args, **keywords)

    update_wrapper(wrapper, func)
    wrapper.register, wrapper.dispatch, wrapper.registry = register, dispatch, registry
    return wrapper


class singledispatchmethod:
    def __init__(self, func):
        self.func = func
        self.dispatcher = singledispatch(func)

    def register(self, cls, method=None):
        return self.dispatcher.register(cls, method)

    def __get__(self, obj, cls=None):
        def method(*args, **keywords):
            return self.dispatcher.dispatch(args[0].__class__).__get__(obj, cls)(*args, **keywords)

        method.register = self.register
        return update_wrapper(method, self.func)
