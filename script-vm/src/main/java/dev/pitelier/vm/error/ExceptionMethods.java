package dev.pitelier.vm.error;

import dev.pitelier.vm.interpreter.PyTraceback;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The members of the exception types. */
public final class ExceptionMethods {
    private ExceptionMethods() {}

    public static void declare(TypeBuilder<PyException> t) {
        switch (t.type().name()) {
            case "BaseException" -> declareBase(t);
            case "SystemExit" -> declareExit(t);
            case "AttributeError" -> declareKeywords(t, "name", "obj");
            case "ImportError" -> declareImport(t);
            case "KeyError" -> declareKey(t);
            case "NameError" -> declareKeywords(t, "name");
            case "OSError" -> ExceptionDetails.declareOs(t);
            case "StopIteration" -> declareArguments(t, "value");
            case "SyntaxError" -> ExceptionDetails.declareSyntax(t);
            case "UnicodeDecodeError" -> ExceptionDetails.declareUnicode(t, "decode");
            case "UnicodeEncodeError" -> ExceptionDetails.declareUnicode(t, "encode");
            case "UnicodeTranslateError" -> ExceptionDetails.declareUnicode(t, "translate");
            default -> {
                // The rest have only what they inherit.
            }
        }
    }

    private static void declareBase(TypeBuilder<PyException> t) {
        t.instanceDict();
        t.rawConstructor((vm, type, args, keywords) -> new PyException(
                type == Errors.OS_ERROR ? ExceptionDetails.forErrorNumber(args) : type,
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
            if (!(vm.getAttr(self, "__notes__") instanceof PyList notes)) {
                throw Errors.type("Cannot add note: __notes__ is not a list");
            }
            notes.add(note);
        });
        t.def0(
                "__reduce__",
                (vm, self) -> self.ownNames().isEmpty()
                        ? PyTuple.of(self.type(), self.args)
                        : PyTuple.of(self.type(), self.args, self.dict()));
        t.action1("__setstate__", (vm, self, state) -> {
            if (state != Py.NONE && !(state instanceof PyDict)) {
                throw Errors.type("state is not a dictionary");
            }
            for (Object name : vm.toArray(state == Py.NONE ? PyTuple.EMPTY : state)) {
                vm.setAttr(self, Attributes.name(name), vm.getItem(state, name));
            }
        });
        t.def0("__str__", ExceptionMethods::message);
        t.def0("__repr__", (vm, self) -> PyStr.of(self.type().name() + "(" + self.args.joinReprs(vm) + ")"));
    }

    static Object message(Vm vm, PyException self) {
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
    static void detail(TypeBuilder<PyException> t, String name, Function<PyException, Object> initial) {
        t.property(
                name,
                (vm, self) -> self.detail(name, initial.apply(self)),
                (vm, self, value) -> self.setDetail(name, value));
    }

    /** Declares attributes that the constructor takes as keywords. */
    private static void declareKeywords(TypeBuilder<PyException> t, String... names) {
        for (String name : names) {
            detail(t, name, self -> Py.NONE);
        }
        t.raw("__init__", (vm, self, args, keywords) -> {
            int positional = args.length - keywords.length;
            self.args = PyTuple.of(Arrays.copyOf(args, positional));
            for (String name : names) {
                self.setDetail(name, Py.NONE);
            }
            for (int k = 0; k < keywords.length; k++) {
                if (!Arrays.asList(names).contains(keywords[k])) {
                    throw Errors.type(
                            names.length == 0
                                    ? self.type().name() + "() takes no keyword arguments"
                                    : "'" + keywords[k] + "' is an invalid keyword argument for "
                                            + t.type().name() + "()");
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

    private static void declareExit(TypeBuilder<PyException> t) {
        detail(t, "code", self -> self.args.size() > 1 ? self.args : self.argument(0));
    }

    private static void declareImport(TypeBuilder<PyException> t) {
        declareKeywords(t, "name", "path");
        detail(t, "msg", self -> self.args.size() == 1 ? self.argument(0) : Py.NONE);
        t.def0("__str__", (vm, self) -> vm.getAttr(self, "msg") instanceof PyStr text ? text : message(vm, self));
    }

    private static void declareKey(TypeBuilder<PyException> t) {
        t.def0(
                "__str__",
                (vm, self) -> self.args.size() == 1 ? PyStr.of(vm.repr(self.args.get(0))) : message(vm, self));
    }
}
