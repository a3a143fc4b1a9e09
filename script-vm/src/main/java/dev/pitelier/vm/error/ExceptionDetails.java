package dev.pitelier.vm.error;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Repr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The exception types that word their own message from several attributes. */
final class ExceptionDetails {
    private ExceptionDetails() {}

    /** {@code OSError(2, …)} is a FileNotFoundError. The numbers are those of Linux. */
    static PyType forErrorNumber(Object[] args) {
        String name = args.length < 2 || !(args[0] instanceof Integer number)
                ? ""
                : switch (number) {
                    case 1, 13 -> "Permission";
                    case 2 -> "FileNotFound";
                    case 3 -> "ProcessLookup";
                    case 4 -> "Interrupted";
                    case 10 -> "ChildProcess";
                    case 11, 114, 115 -> "BlockingIO";
                    case 17 -> "FileExists";
                    case 20 -> "NotADirectory";
                    case 21 -> "IsADirectory";
                    case 32, 108 -> "BrokenPipe";
                    case 103 -> "ConnectionAborted";
                    case 104 -> "ConnectionReset";
                    case 110 -> "Timeout";
                    case 111 -> "ConnectionRefused";
                    default -> "";
                };
        for (PyType subclass : Errors.all()) {
            if (subclass.name().equals(name + "Error")) {
                return subclass;
            }
        }
        return Errors.OS_ERROR;
    }

    static void declareOs(TypeBuilder<PyException> t) {
        List<String> names = List.of("errno", "strerror", "filename", "winerror", "filename2");
        for (String name : List.of("errno", "strerror", "filename", "filename2")) {
            ExceptionMethods.detail(t, name, self -> Py.NONE);
        }
        t.initializer("*args", (vm, self, a) -> {
            self.args = PyTuple.of(a.rest());
            if (self.args.size() >= 2 && self.args.size() <= names.size()) {
                setDetails(self, names, self.args);
                if (self.argument(2) != Py.NONE) {
                    self.args = PyTuple.of(self.argument(0), self.argument(1));
                }
            }
        });
        t.def0("__str__", (vm, self) -> {
            Object file = self.detail("filename", Py.NONE);
            Object other = self.detail("filename2", Py.NONE);
            if (file == Py.NONE && self.detail("errno", self) == self) {
                return ExceptionMethods.message(vm, self);
            }
            return PyStr.of("[Errno " + text(vm, self, "errno") + "] " + text(vm, self, "strerror")
                    + (file == Py.NONE
                            ? ""
                            : ": " + vm.repr(file) + (other == Py.NONE ? "" : " -> " + vm.repr(other))));
        });
    }

    static void declareSyntax(TypeBuilder<PyException> t) {
        ExceptionMethods.declareArguments(t, "msg");
        List<String> names = List.of("filename", "lineno", "offset", "text", "end_lineno", "end_offset");
        for (String name : names) {
            int index = names.indexOf(name);
            ExceptionMethods.detail(
                    t,
                    name,
                    self -> self.argument(1) instanceof PySequence place && index < place.size()
                            ? place.get(index)
                            : Py.NONE);
        }
        t.def0("__str__", (vm, self) -> {
            List<String> place = new ArrayList<>();
            if (vm.getAttr(self, "filename") instanceof PyStr file) {
                place.add(file.value().substring(file.value().lastIndexOf('/') + 1));
            }
            if (vm.getAttr(self, "lineno") instanceof Integer line) {
                place.add("line " + line);
            }
            return PyStr.of(text(vm, self, "msg") + (place.isEmpty() ? "" : " (" + String.join(", ", place) + ")"));
        });
    }

    /** @param action "decode", "encode" or "translate", the last of which has no encoding */
    static void declareUnicode(TypeBuilder<PyException> t, String action) {
        String[] all = {"encoding", "object", "start", "end", "reason"};
        String[] names = action.equals("translate") ? Arrays.copyOfRange(all, 1, all.length) : all;
        ExceptionMethods.declareArguments(t, names);
        t.initializer("*args", (vm, self, a) -> {
            if (a.rest().length != names.length) {
                throw Errors.type(
                        "function takes exactly " + names.length + " arguments (" + a.rest().length + " given)");
            }
            self.args = PyTuple.of(a.rest());
        });
        t.def0(
                "__str__",
                (vm, self) -> self.args.size() != names.length
                        ? PyStr.EMPTY
                        : PyStr.of((names == all ? "'" + text(vm, self, "encoding") + "' codec " : "") + "can't "
                                + action + " " + culprit(vm, self, action.equals("decode")) + ": "
                                + text(vm, self, "reason")));
    }

    private static String culprit(Vm vm, PyException self, boolean inBytes) {
        int start = vm.toInt(vm.getAttr(self, "start"));
        int last = vm.toInt(vm.getAttr(self, "end")) - 1;
        Object subject = vm.getAttr(self, "object");
        if (last != start || start >= vm.length(subject)) {
            return (inBytes ? "bytes" : "characters") + " in position " + start + "-" + last;
        }
        Object item = vm.getItem(subject, start);
        int code = item instanceof PyStr text ? text.codePointAt(0) : vm.toInt(item);
        return (inBytes ? "byte " + vm.format(code, "#04x") : "character '" + Repr.escape(code) + "'") + " in position "
                + start;
    }

    private static void setDetails(PyException self, List<String> names, PyTuple values) {
        for (int i = 0; i < values.size(); i++) {
            self.setDetail(names.get(i), values.get(i));
        }
    }

    private static String text(Vm vm, PyException self, String attribute) {
        return vm.str(vm.getAttr(self, attribute));
    }
}
