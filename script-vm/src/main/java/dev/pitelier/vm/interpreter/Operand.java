package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Slot;
import org.jspecify.annotations.Nullable;

/** One of an op's list of operands. On WebAssembly a chain of these is quicker to walk than an array. */
final class Operand {
    final Slot slot;

    @SuppressWarnings("NullAway") // The op's count says where the chain ends.
    final Operand next;

    @SuppressWarnings("NullAway")
    Operand(Slot slot, @Nullable Operand next) {
        this.slot = slot;
        this.next = next;
    }

    /** The boxed values of some operands, from one on. */
    static Object[] values(Operand first, int count) {
        Object[] values = new Object[count];
        Operand operand = first;
        for (int i = 0; i < count; i++) {
            values[i] = operand.slot.get();
            operand = operand.next;
        }
        return values;
    }
}
