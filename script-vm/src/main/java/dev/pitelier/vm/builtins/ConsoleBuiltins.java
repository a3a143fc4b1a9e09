package dev.pitelier.vm.builtins;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code print}, {@code input}, {@code exit} and {@code quit}. */
final class ConsoleBuiltins {
    private ConsoleBuiltins() {}

    static void declare(ModuleBuilder m) {
        m.def("print(*values, sep=, end=, file=, flush=)", ConsoleBuiltins::print);
        m.def("input(prompt=, /)", (vm, a) -> {
            write(vm, SysModule.redirectedOutput(vm), a.has(0) ? vm.str(a.get(0)) : "");
            String line = vm.host.readLine();
            if (line == null) {
                throw Errors.of(Errors.EOF_ERROR, "EOF when reading a line");
            }
            return PyStr.of(line);
        });
        for (String name : List.of("exit", "quit")) {
            m.def(name + "(code=)", (vm, a) -> {
                throw Errors.withArgs(Errors.SYSTEM_EXIT, a.get(0));
            });
        }
    }

    private static Object print(Vm vm, Args a) {
        String separator = option(a, 0, "sep", " ");
        String end = option(a, 1, "end", "\n");
        Object file = a.given(2) ? a.get(2) : SysModule.redirectedOutput(vm);
        if (file == Py.NONE) {
            return Py.NONE;
        }
        Object[] values = a.rest();
        for (int i = 0; i < values.length; i++) {
            if (i > 0) {
                write(vm, file, separator);
            }
            write(vm, file, vm.str(values[i]));
        }
        write(vm, file, end);
        if (file != null && a.flag(3, false)) {
            vm.callMethod(file, "flush");
        }
        return Py.NONE;
    }

    private static String option(Args a, int index, String name, String fallback) {
        if (a.given(index) && !(a.get(index) instanceof PyStr)) {
            throw Errors.type(name + " must be None or a string, not " + Py.typeName(a.get(index)));
        }
        return a.given(index) ? a.text(index) : fallback;
    }

    private static void write(Vm vm, @Nullable Object file, String text) {
        vm.charge(10 + (text.length() >> 2));
        if (file == null) {
            vm.host.write(text);
        } else {
            vm.callMethod(file, "write", PyStr.of(text));
        }
    }
}
