package dev.pitelier.vm.builtins;

import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.FrameView;
import dev.pitelier.vm.interpreter.Generator;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.IntText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small {@code sys}: what needs no operating system. */
public final class SysModule {
    private static final int MINOR_VERSION = 12;
    private static final int LEAST_DIGIT_LIMIT = 640;

    private SysModule() {}

    public static void declare(ModuleBuilder m) {
        m.constant("modules", m.vm.modules.loaded);
        m.constant("argv", PyList.ofStrings(m.vm.host.arguments()));
        m.constant("path", new PyList());
        m.def("exit(status=, /)", (vm, a) -> {
            throw Errors.withArgs(Errors.SYSTEM_EXIT, a.has(0) ? new Object[] {a.get(0)} : PyObject.NO_VALUES);
        });
        m.def1("intern", (vm, text) -> {
            if (PyType.of(text) != PyStr.TYPE) {
                throw Errors.type("can't intern " + Py.typeName(text));
            }
            return text;
        });
        ConsoleStream.declareAll(m);
        declareFacts(m);
        declareLimits(m);
        declareFrames(m);
    }

    /** What a script has put in place of {@code sys.stdout}, or null. */
    static @Nullable Object redirectedOutput(Vm vm) {
        Object stream = vm.modules.loaded.get("sys") instanceof PyModule sys ? sys.globals.get("stdout") : null;
        return stream instanceof ConsoleStream console && console.isOutput() ? null : stream;
    }

    private static void declareFacts(ModuleBuilder m) {
        Object version = record(
                "version_info",
                List.of("major", "minor", "micro", "releaselevel", "serial"),
                3,
                MINOR_VERSION,
                0,
                PyStr.of("final"),
                0);
        m.constant("version_info", version);
        m.constant("version", PyStr.of("3.12.0 (Pitelier)"));
        m.constant("hexversion", 0x030c00f0);
        m.constant(
                "implementation", record("implementation", List.of("name", "version"), PyStr.of("pitelier"), version));
        m.constant("platform", PyStr.of("pitelier"));
        m.constant("byteorder", PyStr.of("little"));
        m.constant("maxsize", Ints.of(Long.MAX_VALUE));
        m.constant("maxunicode", Character.MAX_CODE_POINT);
        m.constant(
                "float_info",
                record(
                        "float_info",
                        List.of(
                                "max",
                                "max_exp",
                                "max_10_exp",
                                "min",
                                "min_exp",
                                "min_10_exp",
                                "dig",
                                "mant_dig",
                                "epsilon",
                                "radix",
                                "rounds"),
                        Double.MAX_VALUE,
                        1024,
                        308,
                        Double.MIN_NORMAL,
                        -1021,
                        -307,
                        15,
                        53,
                        0x1p-52,
                        2,
                        1));
        m.constant(
                "hash_info",
                record(
                        "hash_info",
                        List.of("width", "modulus", "inf", "nan", "imag"),
                        Long.SIZE,
                        Ints.of((1L << 61) - 1),
                        314_159,
                        0,
                        1_000_003));
        m.constant(
                "int_info",
                record(
                        "int_info",
                        List.of(
                                "bits_per_digit",
                                "sizeof_digit",
                                "default_max_str_digits",
                                "str_digits_check_threshold"),
                        30,
                        4,
                        4300,
                        LEAST_DIGIT_LIMIT));
        m.constant("float_repr_style", PyStr.of("short"));
        m.def0("getdefaultencoding", vm -> PyStr.of("utf-8"));
    }

    private static void declareLimits(ModuleBuilder m) {
        m.def0("getrecursionlimit", vm -> Interpreter.of(vm).depthLimit());
        m.def1("setrecursionlimit", (vm, limit) -> {
            if (vm.toInt(limit) < 1) {
                throw Errors.value("recursion limit must be greater or equal than 1");
            }
            Interpreter.of(vm).setDepthLimit(vm.toInt(limit));
            return Py.NONE;
        });
        m.def0("get_int_max_str_digits", vm -> IntText.digitLimit(vm)[0]);
        m.def("set_int_max_str_digits(maxdigits)", (vm, a) -> {
            if (a.integer(0) != 0 && a.integer(0) < LEAST_DIGIT_LIMIT) {
                throw Errors.value("maxdigits must be 0 or larger than " + LEAST_DIGIT_LIMIT);
            }
            IntText.digitLimit(vm)[0] = a.integer(0);
            return Py.NONE;
        });
    }

    private static void declareFrames(ModuleBuilder m) {
        m.def0("exception", vm -> Py.orNone(Interpreter.of(vm).handledException()));
        m.def0("exc_info", vm -> {
            PyException handled = Interpreter.of(vm).handledException();
            return handled == null
                    ? PyTuple.of(Py.NONE, Py.NONE, Py.NONE)
                    : PyTuple.of(handled.type(), handled, Py.orNone(handled.traceback));
        });
        m.def1(
                "_make_awaitable",
                (vm, value) -> value instanceof Generator generator ? generator.makeAwaitable() : value);
        m.def(
                "_getframemodulename(depth=)",
                (vm, a) -> Py.orNone(Interpreter.of(vm).globals(a.integer(0, 0)).get("__name__")));
        m.def("_getframe(depth=, /)", (vm, a) -> {
            Frame frame = Interpreter.of(vm).currentFrame();
            for (int i = a.integer(0, 0); i > 0 && frame != null; i--) {
                frame = frame.caller();
            }
            if (frame == null) {
                throw Errors.value("call stack is not deep enough");
            }
            return FrameView.withCallers(vm, frame);
        });
    }

    /** A tuple whose items also have names. */
    private static PyTuple record(String name, List<String> fields, Object... values) {
        PyType type = PyType.<PyTuple>define("sys." + name, PyTuple.TYPE, t -> {
            t.sealed();
            t.allocator(unused -> {
                throw Errors.type("cannot create 'sys." + name + "' instances");
            });
            fields.forEach(field -> t.property(field, (vm, self) -> self.get(fields.indexOf(field))));
            t.def0("__repr__", (vm, self) -> {
                List<String> parts = new ArrayList<>();
                fields.forEach(field -> parts.add(field + "=" + vm.repr(self.get(parts.size()))));
                return PyStr.of("sys." + name + "(" + String.join(", ", parts) + ")");
            });
        });
        return new PyTuple(type, values);
    }
}
