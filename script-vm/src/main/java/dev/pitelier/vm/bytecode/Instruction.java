package dev.pitelier.vm.bytecode;

import java.util.List;

/** One step of a {@link Code}. {@link Opcode} says what the operands mean; unused ones are 0, or the empty list. */
public record Instruction(Opcode opcode, int a, int b, int c, int d, List<Integer> list, Span span) {
    public Instruction {
        list = List.copyOf(list);
    }

    /** The value operand for the constant at an index. Registers are the operands from 0 up. */
    public static int constant(int index) {
        return ~index;
    }

    /** Operand a, b, c or d, by its position. */
    public int operand(int position) {
        return switch (position) {
            case 0 -> a;
            case 1 -> b;
            case 2 -> c;
            default -> d;
        };
    }
}
