"""Abstract base classes."""

# Goes up at each register(), which makes every remembered answer doubtful.
_generation = 0


def get_cache_token():
    return _generation


def abstractmethod(funcobj):
    """Marks a method that a subclass must override before it can have instances."""
    funcobj.__isabstractmethod__ = True
    return funcobj


class abstractclassmethod(classmethod):
    def __init__(self, callable):
        super().__init__(abstractmethod(callable))


class abstractstaticmethod(staticmethod):
    def __init__(self, callable):
        super().__init__(abstractmethod(callable))


class abstractproperty(property):
    __isabstractmethod__ = True


def _is_abstract(value):
    return getattr(value, "__isabstractmethod__", False)


def _abstract_names(cls):
    own = [name for name, value in cls.__dict__.items() if _is_abstract(value)]
    inherited = [name for base in cls.__bases__ for name in base.__dict__.get("__abstractmethods__", ())]
    return frozenset(own + [name for name in inherited if _is_abstract(getattr(cls, name, None))])


def update_abstractmethods(cls):
    """Works out again which methods are abstract, after some were added to the class."""
    if "__abstractmethods__" in cls.__dict__:
        cls.__abstractmethods__ = _abstract_names(cls)
    return cls


class _Relatives:
    """The classes registered with one abstract class, and what issubclass() has answered for it."""

    __slots__ = ("answers", "generation", "registered")

    def __init__(self):
        self.registered = []
        self.answers = {}
        self.generation = _generation


class ABCMeta(type):
    """The metaclass of classes that have abstract methods, or subclasses that do not inherit from them."""

    def __new__(mcls, name, bases, namespace, /, **kwargs):
        cls = super().__new__(mcls, name, bases, {**namespace, "_abc_impl": _Relatives()}, **kwargs)
        cls.__abstractmethods__ = _abstract_names(cls)
        return cls

    def register(cls, subclass):
        """Makes issubclass() count a class as derived from this one. Returns it, so that this can be a decorator."""
        global _generation
        if not isinstance(subclass, type):
            raise TypeError("Can only register classes")
        if not issubclass(subclass, cls):
            if issubclass(cls, subclass):
                raise RuntimeError("Refusing to create an inheritance cycle")
            cls._abc_impl.registered.append(subclass)
            _generation += 1
            _pass_on_match_kind(cls, subclass)
        return subclass

    def __instancecheck__(cls, instance):
        actual, claimed = type(instance), instance.__class__
        return cls.__subclasscheck__(claimed) or (claimed is not actual and cls.__subclasscheck__(actual))

    def __subclasscheck__(cls, subclass):
        if not isinstance(subclass, type):
            raise TypeError("issubclass() arg 1 must be a class")
        relatives = cls._abc_impl
        if relatives.generation != _generation:
            relatives.answers, relatives.generation = {}, _generation
        answer = relatives.answers.get(subclass)
        if answer is None:
            answer = relatives.answers[subclass] = _derives(subclass, cls)
        return answer


def _derives(subclass, cls):
    verdict = cls.__subclasshook__(subclass)
    if verdict is not NotImplemented:
        return bool(verdict)
    if cls in subclass.__mro__:
        return True
    # A typing.Protocol may refuse to be asked.
    heirs = [heir for heir in cls.__subclasses__() if not getattr(heir, "_is_protocol", False)]
    return issubclass(subclass, (*cls._abc_impl.registered, *heirs))


def _pass_on_match_kind(cls, subclass):
    """A class registered as a Sequence or Mapping fits those patterns of match, which the VM tells by this mark."""
    kind = getattr(cls, "__match_kind__", None)
    if kind is not None:
        try:
            subclass.__match_kind__ = kind
        except TypeError:
            pass  # The VM knows its own types.


class ABC(metaclass=ABCMeta):
    """Inherit from this to make a class abstract."""

    __slots__ = ()
