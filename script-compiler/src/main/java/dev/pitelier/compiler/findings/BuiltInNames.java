package dev.pitelier.compiler.findings;

import java.util.Map;
import java.util.Set;

/** CPython's built-in names: those that we have, and for the others what to use instead. */
final class BuiltInNames {
    static final Set<String> PRESENT = Set.of("""
            abs aiter all anext any ascii bin bool bytearray bytes callable chr classmethod delattr dict dir divmod
            enumerate exit filter float format frozenset getattr globals hasattr hash hex id input int isinstance
            issubclass iter len list locals map max memoryview min next object oct ord pow print property quit range
            repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip
            complex Ellipsis NotImplemented __build_class__ __debug__ __import__
            ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError
            BrokenPipeError BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError
            ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError EncodingWarning EnvironmentError
            Exception ExceptionGroup FileExistsError FileNotFoundError FloatingPointError FutureWarning GeneratorExit
            IOError ImportError ImportWarning IndentationError IndexError InterruptedError IsADirectoryError KeyError
            KeyboardInterrupt LookupError MemoryError ModuleNotFoundError NameError NotADirectoryError
            NotImplementedError OSError OverflowError PendingDeprecationWarning PermissionError ProcessLookupError
            RecursionError ReferenceError ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration StopIteration
            SyntaxError SyntaxWarning SystemError SystemExit TabError TimeoutError TypeError UnboundLocalError
            UnicodeDecodeError UnicodeEncodeError UnicodeError UnicodeTranslateError UnicodeWarning UserWarning
            ValueError Warning ZeroDivisionError""".split("\\s+", -1));

    /** Set by the VM in a module or a class body. */
    static final Set<String> IMPLICIT = Set.of(
            "__name__",
            "__doc__",
            "__file__",
            "__package__",
            "__path__",
            "__loader__",
            "__spec__",
            "__module__",
            "__qualname__",
            "__annotations__",
            "__type_params__");

    private static final String NO_COMPILER =
            "A game cannot run text as code. Use int(), float() or json.loads() for a value, and getattr() or a dict"
                    + " of functions to choose what to call.";

    static final Map<String, String> ABSENT = Map.of(
            "eval",
            NO_COMPILER,
            "exec",
            NO_COMPILER,
            "compile",
            NO_COMPILER,
            "open",
            Advice.FILES,
            "breakpoint",
            "Use print() to see a value in the console.",
            "help",
            "Rest the pointer on a name in the editor, or print its __doc__.");

    /** What other languages, and Python 2, call things. */
    static final Map<String, String> FOREIGN = Map.of(
            "true", "True",
            "false", "False",
            "null", "None",
            "nil", "None",
            "none", "None",
            "this", "self",
            "xrange", "range",
            "unicode", "str");

    private BuiltInNames() {}
}
