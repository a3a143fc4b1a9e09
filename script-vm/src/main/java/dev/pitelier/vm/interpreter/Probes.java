package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.interpreter.Tracer.Event;
import java.util.List;

/** Puts an op of the kind {@link Op#PROBE} on each way from one line to another, and on each way out of a routine. */
final class Probes {
    private static final int NO_LINE = 0;

    private final Routine routine;
    private final List<Instruction> instructions;

    private Probes(Routine routine) {
        this.routine = routine;
        instructions = routine.code.instructions();
    }

    static void insert(Routine routine) {
        Probes probes = new Probes(routine);
        for (Op op : routine.ops) {
            int operand = op.opcode.operands().indexOf('j');
            int next = Math.min(op.index + 1, routine.ops.length - 1);
            int target = operand < 0 ? next : op.instruction.operand(operand);
            op.next = probes.way(op, op.swapped ? target : next, op.next);
            if (operand >= 0) {
                op.target = probes.way(op, op.swapped ? next : target, op.target);
            }
        }
        Op entry = routine.entry;
        int line = probes.lineAt(probes.firstOfBody());
        routine.entry = probe(Event.CALL, line, probes.leaving(entry, line));
    }

    static void remove(Routine routine) {
        routine.entry = past(routine.entry);
        for (Op op : routine.ops) {
            op.next = past(op.next);
            if (op.target != null) {
                op.target = past(op.target);
            }
        }
    }

    private static Op past(Op first) {
        Op op = first;
        while (op.kind == Op.PROBE) {
            op = op.next;
        }
        return op;
    }

    /** The probes between two ops. The code goes to {@code index}, and the linker skipped any jumps from there on. */
    private Op way(Op from, int index, Op to) {
        if (from.index < firstOfBody()) {
            return leaving(to, lineAt(to.index));
        }
        // The jump that closes a while loop is no step, but each turn starts with one.
        int line = from.opcode == Opcode.JUMP ? NO_LINE : lineAt(from.index);
        for (int at = index; at != to.index && opcodeAt(at) == Opcode.JUMP; ) {
            if (lineAt(at) != line && isWritten(at)) {
                return probe(Event.LINE, lineAt(at), arriving(to, lineAt(at)));
            }
            at = instructions.get(at).a();
        }
        return arriving(to, line);
    }

    private Op arriving(Op to, int lineBefore) {
        int line = lineAt(to.index);
        if (line == lineBefore || !isWritten(to.index) || finishesStatement(to.index, lineBefore)) {
            return leaving(to, lineBefore == NO_LINE ? line : lineBefore);
        }
        return probe(Event.LINE, line, leaving(to, line));
    }

    private Op leaving(Op op, int line) {
        return switch (op.opcode) {
            case RETURN -> probe(Event.RETURN, line, op);
            case YIELD, YIELD_FROM, AWAIT, FOR_ASYNC_ITER -> probe(Event.SUSPEND, line, op);
            default -> op;
        };
    }

    /** False for the jumps and returns that the compiler adds, which borrow the place of some statement. */
    private boolean isWritten(int index) {
        Opcode opcode = opcodeAt(index);
        if (opcode != Opcode.JUMP && opcode != Opcode.RETURN) {
            return true;
        }
        Span span = instructions.get(index).span();
        String line = routine.module.sourceLine(span.line());
        int end = Math.min(span.column(), line.length());
        int start = end;
        while (end < line.length() && (Character.isLetterOrDigit(line.charAt(end)) || line.charAt(end) == '_')) {
            end++;
        }
        String word = line.substring(start, end);
        return opcode == Opcode.RETURN ? word.equals("return") : word.equals("break") || word.equals("continue");
    }

    /** Whether this is a call or the like that is spread over lines, coming back to the one on which it began. */
    private boolean finishesStatement(int index, int lineBefore) {
        Span span = instructions.get(index).span();
        if (lineBefore <= span.line() || lineBefore > span.endLine() || opcodeAt(index) == Opcode.FOR_ITER) {
            return false;
        }
        int at = index - 1;
        while (at >= 0 && lineAt(at) > span.line() && lineAt(at) <= span.endLine()) {
            at--;
        }
        return at >= 0 && at < index - 1 && lineAt(at) == span.line();
    }

    /** Making a function's cells is put on its {@code def} line, and is no step. */
    private int firstOfBody() {
        int index = 0;
        while (opcodeAt(index) == Opcode.MAKE_CELL) {
            index++;
        }
        return index;
    }

    private Opcode opcodeAt(int index) {
        return instructions.get(index).opcode();
    }

    private int lineAt(int index) {
        return instructions.get(index).span().line();
    }

    /** It has the instruction of the op that it leads to, so an exception finds the same handler at either. */
    private static Op probe(Event event, int line, Op next) {
        Op probe = new Op(next.instruction, next.index);
        probe.kind = Op.PROBE;
        probe.member = event;
        probe.position = line;
        probe.a = next.a;
        probe.next = next;
        return probe;
    }
}
