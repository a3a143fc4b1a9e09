package dev.pitelier.vm.container;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import org.jspecify.annotations.Nullable;

/** Walks a list or tuple. The interpreter's {@code for} does what {@link #next} does, in line. */
public final class SequenceIterator extends PyIterator {
    private static final PyType LIST_TYPE = PyType.define("list_iterator", SequenceIterator::declare);
    private static final PyType TUPLE_TYPE = PyType.define("tuple_iterator", SequenceIterator::declare);

    public final PySequence sequence;
    public int index;

    SequenceIterator(PySequence sequence) {
        super(sequence instanceof PyList ? LIST_TYPE : TUPLE_TYPE);
        this.sequence = sequence;
    }

    @Override
    public @Nullable Object next(Vm vm) {
        if (index < sequence.size) {
            return sequence.items[index++];
        }
        // It stays exhausted even if the list grows.
        index = Integer.MAX_VALUE;
        return null;
    }

    private static void declare(TypeBuilder<SequenceIterator> t) {
        t.sealed();
        declareHooks(t);
        t.def0("__length_hint__", (vm, self) -> Math.max(0, self.sequence.size - self.index));
    }
}
