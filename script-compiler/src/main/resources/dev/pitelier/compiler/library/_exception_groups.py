"""Exceptions that hold several others. The VM imports this when a script first uses one of the two names."""

__name__ = "builtins"


class BaseExceptionGroup(BaseException):
    __class_getitem__ = classmethod(type(list[int]))

    def __new__(cls, message, exceptions, /):
        if not isinstance(message, str):
            raise TypeError(f"BaseExceptionGroup.__new__() argument 1 must be str, not {type(message).__name__}")
        if not hasattr(exceptions, "__getitem__") or isinstance(exceptions, dict):
            raise TypeError("second argument (exceptions) must be a sequence")
        members = tuple(exceptions)
        if not members:
            raise ValueError("second argument (exceptions) must be a non-empty sequence")
        for index, member in enumerate(members):
            if not isinstance(member, BaseException):
                raise ValueError(f"Item {index} of second argument (exceptions) is not an exception")
        if all([isinstance(member, Exception) for member in members]):
            cls = ExceptionGroup if cls is BaseExceptionGroup else cls
        elif issubclass(cls, Exception):
            where = "an ExceptionGroup" if cls is ExceptionGroup else repr(cls.__name__)
            raise TypeError(f"Cannot nest BaseExceptions in {where}")
        made = super().__new__(cls, message, exceptions)
        made.__message, made.__members = message, members
        return made

    message = property(lambda self: self.__message)
    exceptions = property(lambda self: self.__members)

    def __str__(self):
        count = len(self.__members)
        return f"{self.__message} ({count} sub-exception{'s' * (count > 1)})"

    def derive(self, excs, /):
        return BaseExceptionGroup(self.__message, excs)

    def split(self, condition, /):
        """The part that fits a type or a test, and the rest. Each keeps its shape, and is None if it is empty."""
        return _split(self, _as_test(condition))

    def subgroup(self, condition, /):
        return self.split(condition)[0]


class ExceptionGroup(BaseExceptionGroup, Exception):
    pass


def _as_test(condition):
    kinds = condition if type(condition) is tuple else (condition,)
    if all([isinstance(kind, type) and issubclass(kind, BaseException) for kind in kinds]):
        return lambda error: isinstance(error, kinds)
    if type(condition) is not type(_as_test):
        raise TypeError("expected a function, exception type or tuple of exception types")
    return condition


def _split(error, test):
    if test(error):
        return error, None
    if not isinstance(error, BaseExceptionGroup):
        return None, error
    halves = zip(*[_split(member, test) for member in error.exceptions], strict=True)
    return tuple([_part(error, [member for member in half if member is not None]) for half in halves])


def _part(whole, members):
    if not members:
        return None
    part = whole.derive(members)
    if not isinstance(part, BaseExceptionGroup):
        raise TypeError("derive must return an instance of BaseExceptionGroup")
    part.__traceback__, part.__context__, part.__cause__ = whole.__traceback__, whole.__context__, whole.__cause__
    if hasattr(whole, "__notes__"):
        part.__notes__ = list(whole.__notes__)
    return part
