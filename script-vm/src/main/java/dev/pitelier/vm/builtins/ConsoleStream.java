package dev.pitelier.vm.builtins;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code sys.stdin}, {@code sys.stdout} and {@code sys.stderr}. */
final class ConsoleStream extends PyIterator {
    private static final PyType TYPE = PyType.define("_io.TextIOWrapper", ConsoleStream::declare);

    private final String name;

    private ConsoleStream(String name) {
        super(TYPE);
        this.name = name;
    }

    static void declareAll(ModuleBuilder m) {
        for (String name : List.of("stdin", "stdout", "stderr")) {
            ConsoleStream stream = new ConsoleStream(name);
            m.constant(name, stream);
            m.constant("__" + name + "__", stream);
        }
    }

    boolean isOutput() {
        return name.equals("stdout");
    }

    @Override
    public @Nullable Object next(Vm vm) {
        if (!name.equals("stdin")) {
            throw Errors.of(Errors.OS_ERROR, "not readable");
        }
        String line = vm.host.readLine();
        return line == null ? null : PyStr.of(line + "\n");
    }

    private Object write(Vm vm, Object value) {
        if (!(value instanceof PyStr text)) {
            throw Errors.type("write() argument must be str, not " + Py.typeName(value));
        }
        vm.charge(10 + (text.length() >> 2));
        switch (name) {
            case "stdout" -> vm.host.write(text.value());
            case "stderr" -> vm.host.writeError(text.value());
            default -> throw Errors.of(Errors.OS_ERROR, "not writable");
        }
        return text.length();
    }

    private static void declare(TypeBuilder<ConsoleStream> t) {
        t.sealed();
        declareHooks(t);
        t.def1("write", (vm, self, text) -> self.write(vm, text));
        t.action1("writelines", (vm, self, lines) -> {
            for (Object line : vm.each(lines)) {
                self.write(vm, line);
            }
        });
        // The host shows text as soon as it can.
        t.action0("flush", (vm, self) -> {});
        t.def0("readline", (vm, self) -> {
            Object line = self.next(vm);
            return line == null ? PyStr.EMPTY : line;
        });
        t.def0("readlines", Vm::toList);
        t.def0("read", (vm, self) -> vm.callMethod(PyStr.EMPTY, "join", self));
        t.def0("isatty", (vm, self) -> false);
        t.property("name", (vm, self) -> PyStr.of("<" + self.name + ">"));
        t.constant("encoding", PyStr.of("utf-8"));
    }
}
