"""Python's operators as functions."""

_abs = abs
_NOT_GIVEN = object()


def lt(a, b, /):
    return a < b


def le(a, b, /):
    return a <= b


def eq(a, b, /):
    return a == b


def ne(a, b, /):
    return a != b


def ge(a, b, /):
    return a >= b


def gt(a, b, /):
    return a > b


def is_(a, b, /):
    return a is b


def is_not(a, b, /):
    return a is not b


def add(a, b, /):
    return a + b


def iadd(a, b, /):
    a += b
    return a


def sub(a, b, /):
    return a - b


def isub(a, b, /):
    a -= b
    return a


def mul(a, b, /):
    return a * b


def imul(a, b, /):
    a *= b
    return a


def matmul(a, b, /):
    return a @ b


def imatmul(a, b, /):
    a @= b
    return a


def truediv(a, b, /):
    return a / b


def itruediv(a, b, /):
    a /= b
    return a


def floordiv(a, b, /):
    return a // b


def ifloordiv(a, b, /):
    a //= b
    return a


def mod(a, b, /):
    return a % b


def imod(a, b, /):
    a %= b
    return a


def pow(a, b, /):
    return a**b


def ipow(a, b, /):
    a **= b
    return a


def lshift(a, b, /):
    return a << b


def ilshift(a, b, /):
    a <<= b
    return a


def rshift(a, b, /):
    return a >> b


def irshift(a, b, /):
    a >>= b
    return a


def and_(a, b, /):
    return a & b


def iand(a, b, /):
    a &= b
    return a


def or_(a, b, /):
    return a | b


def ior(a, b, /):
    a |= b
    return a


def xor(a, b, /):
    return a ^ b


def ixor(a, b, /):
    a ^= b
    return a


def neg(a, /):
    return -a


def pos(a, /):
    return +a


def invert(a, /):
    return ~a


def abs(a, /):
    return _abs(a)


def not_(a, /):
    return not a


def truth(a, /):
    return bool(a)


def index(a, /):
    return range(a).stop


def contains(a, b, /):
    return b in a


def getitem(a, b, /):
    return a[b]


def setitem(a, b, c, /):
    a[b] = c


def delitem(a, b, /):
    del a[b]


def _sequence(a):
    if not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")
    return a


def concat(a, b, /):
    return _sequence(a) + b


def iconcat(a, b, /):
    return iadd(_sequence(a), b)


def countOf(a, b, /):
    return list(a).count(b)


def indexOf(a, b, /):
    for at, item in enumerate(a):
        if item is b or item == b:
            return at
    raise ValueError("sequence.index(x): x not in sequence")


def call(obj, /, *args, **kwargs):
    return obj(*args, **kwargs)


def length_hint(obj, default=0, /):
    if hasattr(type(obj), "__len__"):
        return len(obj)
    try:
        hint = obj.__length_hint__() if hasattr(type(obj), "__length_hint__") else NotImplemented
    except TypeError:
        hint = NotImplemented
    if hint is NotImplemented:
        return index(default)
    if not isinstance(hint, int):
        raise TypeError(f"__length_hint__ must be an integer, not {type(hint).__name__}")
    if hint < 0:
        raise ValueError("__length_hint__() should return >= 0")
    return hint


class itemgetter:
    """Calling it takes the given items of an object: one, or a tuple of several."""

    def __init__(self, item, /, *items):
        self._only = _NOT_GIVEN if items else item
        self._items = (item, *items)

    def __call__(self, obj, /):
        if self._only is _NOT_GIVEN:
            return tuple([obj[item] for item in self._items])
        return obj[self._only]

    def __repr__(self):
        return f"operator.itemgetter({', '.join(map(repr, self._items))})"


class attrgetter:
    """Calling it takes the named attributes of an object. A name may have dots."""

    def __init__(self, attr, /, *attrs):
        self._names = (attr, *attrs)
        if not all(isinstance(name, str) for name in self._names):
            raise TypeError("attribute name must be a string")
        self._paths = [name.split(".") for name in self._names]

    def __call__(self, obj, /):
        values = []
        for path in self._paths:
            value = obj
            for name in path:
                value = getattr(value, name)
            values.append(value)
        return values[0] if len(values) == 1 else tuple(values)

    def __repr__(self):
        return f"operator.attrgetter({', '.join(map(repr, self._names))})"


class methodcaller:
    """Calling it calls the named method of an object."""

    def __init__(self, name, /, *args, **kwargs):
        if not isinstance(name, str):
            raise TypeError("method name must be a string")
        self._name, self._args, self._kwargs = name, args, kwargs

    def __call__(self, obj, /):
        return getattr(obj, self._name)(*self._args, **self._kwargs)

    def __repr__(self):
        shown = [repr(arg) for arg in (self._name, *self._args)]
        shown += [f"{name}={value!r}" for name, value in self._kwargs.items()]
        return f"operator.methodcaller({', '.join(shown)})"


inv = invert
__lt__ = lt
__le__ = le
__eq__ = eq
__ne__ = ne
__ge__ = ge
__gt__ = gt
__add__ = add
__sub__ = sub
__mul__ = mul
__matmul__ = matmul
__truediv__ = truediv
__floordiv__ = floordiv
__mod__ = mod
__pow__ = pow
__lshift__ = lshift
__rshift__ = rshift
__and__ = and_
__or__ = or_
__xor__ = xor
__iadd__ = iadd
__isub__ = isub
__imul__ = imul
__imatmul__ = imatmul
__itruediv__ = itruediv
__ifloordiv__ = ifloordiv
__imod__ = imod
__ipow__ = ipow
__ilshift__ = ilshift
__irshift__ = irshift
__iand__ = iand
__ior__ = ior
__ixor__ = ixor
__neg__ = neg
__pos__ = pos
__inv__ = inv
__invert__ = invert
__abs__ = abs
__not__ = not_
__index__ = index
__contains__ = contains
__getitem__ = getitem
__setitem__ = setitem
__delitem__ = delitem
__concat__ = concat
__iconcat__ = iconcat
__call__ = call
