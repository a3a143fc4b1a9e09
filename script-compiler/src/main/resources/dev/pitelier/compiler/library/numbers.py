"""Abstract classes for numbers, from the most general to the integers."""

from abc import ABCMeta, abstractmethod

__all__ = ["Complex", "Integral", "Number", "Rational", "Real"]


def _requiring(methods, properties=""):
    """A class decorator that declares abstract members by name."""

    def missing():
        def member(self, *args):
            raise NotImplementedError

        return abstractmethod(member)

    def declare(cls):
        members = {f"__{name}__": missing() for name in methods.split()}
        members |= {name: property(missing()) for name in properties.split()}
        for name, member in members.items():
            setattr(cls, name, member)
        cls.__abstractmethods__ |= members.keys()
        return cls

    return declare


class Number(metaclass=ABCMeta):
    __slots__ = ()
    __hash__ = None


@_requiring("complex add radd neg pos mul rmul truediv rtruediv pow rpow abs eq", "real imag")
class Complex(Number):
    __slots__ = ()

    @abstractmethod
    def conjugate(self):
        raise NotImplementedError

    def __bool__(self):
        return self != 0

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other


@_requiring("float trunc floor ceil round floordiv rfloordiv mod rmod lt le")
class Real(Complex):
    __slots__ = ()
    real = property(lambda self: +self)
    imag = property(lambda self: 0)

    def conjugate(self):
        return +self

    def __complex__(self):
        raise NotImplementedError("complex numbers are not available in Pitelier")

    def __divmod__(self, other):
        return self // other, self % other

    def __rdivmod__(self, other):
        return other // self, other % self


@_requiring("", "numerator denominator")
class Rational(Real):
    __slots__ = ()

    def __float__(self):
        return int(self.numerator) / int(self.denominator)


@_requiring("int pow lshift rlshift rshift rrshift and rand xor rxor or ror invert")
class Integral(Rational):
    __slots__ = ()
    numerator = property(lambda self: +self)
    denominator = property(lambda self: 1)

    def __index__(self):
        return int(self)

    def __float__(self):
        return float(int(self))


Real.register(float)
Integral.register(int)
