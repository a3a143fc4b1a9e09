package dev.pitelier.vm.error;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.container.PyList;
import dev.pitelier.vm.container.PyTuple;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The members of the exception types. */
final class ExceptionMethods {
    private ExceptionMethods() {}

    static void declareBase(TypeBuilder<PyException> t) {
        t.instanceDict();
        t.rawConstructor((vm, type, args, keywords) -> new PyException(
                type == Errors.OS_ERROR ? forErrorNumber(args) : type,
                PyTuple.of(Arrays.copyOf(args, args.length - keywords.length))));
        declareKeywords(t);
        t.property("args", (vm, self) -> self.args, (vm, self, value) -> self.args = PyTuple.of(vm.toArray(value)));
        t.property("__cause__", (vm, self) -> Py.orNone(self.cause), (vm, self, value) -> {
            self.cause = link(value, "cause");
            self.suppressContext = true;
        });
        t.property(
                "__context__",
                (vm, self) -> Py.orNone(self.context),
                (vm, self, value) -> self.context = link(value, "context"));
        t.property(
                "__suppress_context__",
                (vm, self) -> self.suppressContext,
                (vm, self, value) -> self.suppressContext = vm.truth(value));
        t.property("__traceback__", (vm, self) -> Py.orNone(self.traceback), ExceptionMethods::withTraceback);
        t.def1("with_traceback", ExceptionMethods::withTraceback);
        t.action1("add_note", (vm, self, note) -> {
            if (!(note instanceof PyStr)) {
                throw Errors.type("note must be a str, not '" + Py.typeName(note) + "'");
            }
            if (vm.findAttr(self, "__notes__") == null) {
                vm.setAttr(self, "__notes__", new PyList());
            }
            vm.callMethod(vm.getAttr(self, "__notes__"), "append", note);
        });
        t.def0(
                "__reduce__",
                (vm, self) -> self.ownNames().isEmpty()
                        ? PyTuple.of(self.type(), self.args)
                        : PyTuple.of(self.type(), self.args, self.dict()));
        t.action1("__setstate__", (vm, self, state) -> {
            for (Object name : vm.toArray(state == Py.NONE ? PyTuple.EMPTY : state)) {
                vm.setAttr(self, Attributes.name(name), vm.getItem(state, name));
            }
        });
        t.def0("__str__", ExceptionMethods::message);
        t.def0("__repr__", (vm, self) -> PyStr.of(self.type().name() + "(" + self.args.joinReprs(vm) + ")"));
    }

    private static Object message(Vm vm, PyException self) {
        return PyStr.of(self.args.size() == 0 ? "" : vm.str(self.args.size() == 1 ? self.args.get(0) : self.args));
    }

    private static Object withTraceback(Vm vm, PyException self, Object value) {
        if (value != Py.NONE && !(value instanceof PyTraceback)) {
            throw Errors.type("__traceback__ must be a traceback or None");
        }
        self.traceback = value instanceof PyTraceback traceback ? traceback : null;
        return self;
    }

    private static @Nullable PyException link(Object value, String role) {
        if (value != Py.NONE && !(value instanceof PyException)) {
            throw Errors.type("exception " + role + " must be None or derive from BaseException");
        }
        return value instanceof PyException exception ? exception : null;
    }

    /** Declares an attribute that can be assigned, and until then is computed from the arguments. */
    private static void detail(TypeBuilder<PyException> t, String name, Function<PyException, Object> initial) {
        t.property(
                name,
                (vm, self) -> self.detail(name, initial.apply(self)),
                (vm, self, value) -> self.setDetail(name, value));
    }

    /** Declares attributes that the constructor takes as keywords. */
    static void declareKeywords(TypeBuilder<PyException> t, String... names) {
        for (String name : names) {
            detail(t, name, self -> Py.NONE);
        }
        t.raw("__init__", (vm, self, args, keywords) -> {
            int positional = args.length - keywords.length;
            self.args = PyTuple.of(Arrays.copyOf(args, positional));
            for (int k = 0; k < keywords.length; k++) {
                if (!Arrays.asList(names).contains(keywords[k])) {
                    throw Errors.type(self.type().name() + "() takes no keyword arguments");
                }
                self.setDetail(keywords[k], args[positional + k]);
            }
            return Py.NONE;
        });
    }

    /** Declares attributes that name the first arguments. */
    static void declareArguments(TypeBuilder<PyException> t, String... names) {
        for (int i = 0; i < names.length; i++) {
            int index = i;
            detail(t, names[i], self -> self.argument(index));
        }
    }

    static void declareExit(TypeBuilder<PyException> t) {
        detail(t, "code", self -> self.args.size() > 1 ? self.args : self.argument(0));
    }

    static void declareImport(TypeBuilder<PyException> t) {
        declareKeywords(t, "name", "path");
        declareArguments(t, "msg");
    }

    static void declareKey(TypeBuilder<PyException> t) {
        t.def0(
                "__str__",
                (vm, self) -> self.args.size() == 1 ? PyStr.of(vm.repr(self.args.get(0))) : message(vm, self));
    }

    /** {@code OSError(2, …)} is a FileNotFoundError. The numbers are those that all systems share. */
    private static PyType forErrorNumber(Object[] args) {
        String name = args.length < 2 || !(args[0] instanceof Integer number)
                ? ""
                : switch (number) {
                    case 1, 13 -> "PermissionError";
                    case 2 -> "FileNotFoundError";
                    case 3 -> "ProcessLookupError";
                    case 4 -> "InterruptedError";
                    case 10 -> "ChildProcessError";
                    case 17 -> "FileExistsError";
                    case 20 -> "NotADirectoryError";
                    case 21 -> "IsADirectoryError";
                    case 32 -> "BrokenPipeError";
                    default -> "";
                };
        for (PyType subclass : Errors.all()) {
            if (subclass.name().equals(name)) {
                return subclass;
            }
        }
        return Errors.OS_ERROR;
    }

    static void declareOs(TypeBuilder<PyException> t) {
        List<String> names = List.of("errno", "strerror", "filename");
        for (String name : names) {
            detail(t, name, self -> self.args.size() < 2 ? Py.NONE : self.argument(names.indexOf(name)));
        }
        t.def0(
                "__str__",
                (vm, self) -> self.args.size() < 2 || self.args.size() > 5
                        ? message(vm, self)
                        : PyStr.of("[Errno " + vm.str(self.argument(0)) + "] " + vm.str(self.argument(1))
                                + (self.argument(2) == Py.NONE ? "" : ": " + vm.repr(self.argument(2)))));
    }

    static void declareSyntax(TypeBuilder<PyException> t) {
        declareArguments(t, "msg");
        List<String> names = List.of("filename", "lineno", "offset", "text", "end_lineno", "end_offset");
        for (String name : names) {
            int index = names.indexOf(name);
            detail(
                    t,
                    name,
                    self -> self.argument(1) instanceof PyTuple place && index < place.size()
                            ? place.get(index)
                            : Py.NONE);
        }
        t.def0(
                "__str__",
                (vm, self) -> self.argument(1) instanceof PyTuple place && place.size() > 1
                        ? PyStr.of(vm.str(self.argument(0)) + " (" + vm.str(place.get(0)) + ", line "
                                + vm.str(place.get(1)) + ")")
                        : message(vm, self));
    }

    static void declareUnicode(TypeBuilder<PyException> t, boolean decoding) {
        declareArguments(t, "encoding", "object", "start", "end", "reason");
        t.def0(
                "__str__",
                (vm, self) -> self.args.size() == 5 ? PyStr.of(codecMessage(vm, self, decoding)) : message(vm, self));
    }

    private static String codecMessage(Vm vm, PyException self, boolean decoding) {
        int start = vm.toInt(self.argument(2));
        int last = vm.toInt(self.argument(3)) - 1;
        String what = (decoding ? "bytes" : "characters") + " in position " + start + "-" + last;
        if (last == start) {
            Object item = vm.getItem(self.argument(1), start);
            int code = item instanceof PyStr text ? text.codePointAt(0) : vm.toInt(item);
            String digits = vm.format(code, code < 0x100 ? "02x" : code < 0x10000 ? "04x" : "08x");
            String escape = code < 0x100 ? "\\x" : code < 0x10000 ? "\\u" : "\\U";
            what = (decoding ? "byte 0x" + digits : "character '" + escape + digits + "'") + " in position " + start;
        }
        return "'" + vm.str(self.argument(0)) + "' codec can't " + (decoding ? "decode " : "encode ") + what + ": "
                + vm.str(self.argument(4));
    }
}
