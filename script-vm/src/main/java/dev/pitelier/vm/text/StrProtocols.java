package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hashes;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** What makes str a sequence. Its methods, constructor and formatting are in {@link StrMethods}. */
public final class StrProtocols {
    private static final PyType ITERATOR = PyIterator.defineCounted("str_iterator");
    private static final PyType ASCII_ITERATOR = PyIterator.defineCounted("str_ascii_iterator");

    private StrProtocols() {}

    public static void declare(TypeBuilder<PyStr> t) {
        t.def0("__len__", (vm, self) -> self.length());
        t.def0("__hash__", (vm, self) -> Hashes.ofText(self.value()));
        t.def0("__str__", (vm, self) -> self.type() == PyStr.TYPE ? self : PyStr.of(self.value()));
        t.def0("__iter__", (vm, self) -> new Characters(self));
        t.def0("__getnewargs__", (vm, self) -> PyTuple.of(PyStr.of(self.value())));
        t.def1("__getitem__", (vm, self, key) -> self.getItem(vm, key));
        t.def1("__contains__", (vm, self, part) -> {
            if (!(part instanceof PyStr text)) {
                throw Errors.type("'in <string>' requires string as left operand, not " + Py.typeName(part));
            }
            return self.contains(vm, text);
        });
        t.def1(
                "__add__",
                (vm, self, other) -> other instanceof PyStr text ? self.concat(vm, text) : Py.NOT_IMPLEMENTED);
        t.def1("__mul__", StrProtocols::repeat);
        t.def1("__rmul__", StrProtocols::repeat);
        t.comparisons((vm, self, comparison, other) ->
                other instanceof PyStr text ? comparison.holds(self.order(text)) : Py.NOT_IMPLEMENTED);
        StrMethods.declare(t);
    }

    private static Object repeat(Vm vm, PyStr self, Object times) {
        return Conversions.isIndex(times)
                ? PyStr.of(self.value()
                        .repeat(Items.repeatCount(vm, times, self.value().length())))
                : Py.NOT_IMPLEMENTED;
    }

    private static final class Characters extends PyIterator {
        private final String text;
        private int offset;

        Characters(PyStr source) {
            super(source.isAscii() ? ASCII_ITERATOR : ITERATOR);
            text = source.value();
        }

        @Override
        public int remaining(Vm vm) {
            vm.charge(text.length() >> 4);
            return text.codePointCount(offset, text.length());
        }

        @Override
        public @Nullable Object next(Vm vm) {
            if (offset >= text.length()) {
                return null;
            }
            int codePoint = text.codePointAt(offset);
            offset += Character.charCount(codePoint);
            return PyStr.ofCodePoint(codePoint);
        }
    }
}
