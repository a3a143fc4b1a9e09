package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** Walks a list or tuple. The interpreter's {@code for} does what {@link #next} does, in line. */
public final class SequenceIterator extends PyIterator {
    private static final PyType LIST_TYPE = defineCounted("list_iterator");
    private static final PyType TUPLE_TYPE = defineCounted("tuple_iterator");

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

    @Override
    public int remaining(Vm vm) {
        return sequence.size - index;
    }
}
