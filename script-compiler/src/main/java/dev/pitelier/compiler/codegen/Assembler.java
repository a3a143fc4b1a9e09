package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Collects the instructions of one frame. On the way it follows which locals are certainly bound, so that most reads
 * need no check, and it drops code that nothing leads to.
 */
final class Assembler {
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this class.
    private record Pending(
            Opcode opcode, @Nullable Label target, int[] operands, List<Integer> list, Span span, Block block) {}

    private final Effort effort;
    private final int namedRegisters;
    private final List<Pending> pending = new ArrayList<>();
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final List<Constant> constants = new ArrayList<>();
    private final Map<Constant, Integer> constantIndexes = new HashMap<>();
    private int nextRegister;
    private int registerCount;
    private Block block = Block.OUTERMOST;

    /** Null where the code cannot be reached. */
    private @Nullable BitSet bound = new BitSet();

    Assembler(int namedRegisters, Effort effort) {
        this.effort = effort;
        this.namedRegisters = namedRegisters;
        this.nextRegister = namedRegisters;
        this.registerCount = namedRegisters;
    }

    int temporary() {
        registerCount = Math.max(registerCount, nextRegister + 1);
        return nextRegister++;
    }

    boolean isTemporary(int operand) {
        return operand >= namedRegisters;
    }

    /** Generates something, and then frees the temporaries that it took. */
    void scoped(Runnable generate) {
        int first = nextRegister;
        generate.run();
        nextRegister = first;
    }

    int name(String name) {
        return names.computeIfAbsent(name, key -> names.size());
    }

    /** The value operand for a constant. */
    int constant(Constant constant) {
        return Instruction.constant(constantIndexes.computeIfAbsent(constant, this::add));
    }

    int none() {
        return constant(Constant.Singleton.NONE);
    }

    int text(String value) {
        return constant(new Constant.Text(value));
    }

    /** The plain index of a new constant. */
    int add(Constant constant) {
        constants.add(constant);
        return constants.size() - 1;
    }

    void emit(Span span, Opcode opcode, int... operands) {
        append(new Pending(opcode, null, operands, List.of(), span, block));
    }

    void emit(Span span, Opcode opcode, List<Integer> list, int... operands) {
        append(new Pending(opcode, null, operands, list, span, block));
    }

    void move(Span span, int to, int from) {
        if (to != from) {
            emit(span, Opcode.MOVE, to, from);
        }
    }

    /** An instruction whose first operand is {@code target}. */
    void jump(Span span, Opcode opcode, Label target, int... operands) {
        jump(span, opcode, target, List.of(), operands);
    }

    void jump(Span span, Opcode opcode, Label target, List<Integer> list, int... operands) {
        mayReach(target);
        append(new Pending(opcode, target, operands, list, span, block));
    }

    private void append(Pending instruction) {
        effort.spend(instruction.span());
        if (bound == null) {
            return;
        }
        pending.add(instruction);
        switch (instruction.opcode()) {
            case JUMP, RETURN, RAISE, RAISE_FROM, RAISE_CURRENT, RERAISE, FAIL_ASSERT -> bound = null;
            default -> {}
        }
    }

    private void mayReach(Label target) {
        if (bound != null) {
            target.reachedWith(bound);
        }
    }

    Label place(Label label) {
        mayReach(label);
        label.position = pending.size();
        bound = label.bound == null ? null : (BitSet) label.bound.clone();
        return label;
    }

    /** A place for the exceptions of the code that follows. Only what is bound now is sure to be bound there. */
    Block.Catcher catcher() {
        Label target = new Label();
        mayReach(target);
        return new Block.Catcher(target, temporary());
    }

    boolean isBound(int register) {
        return bound == null || bound.get(register);
    }

    /** Only for locals that nothing unbinds: the set must never shrink, or loops would need a second look. */
    void markBound(int register) {
        if (bound != null) {
            bound.set(register);
        }
    }

    Block block() {
        return block;
    }

    void within(Block inner, Runnable generate) {
        Block outer = block;
        block = inner;
        generate.run();
        block = outer;
    }

    int registerCount() {
        return registerCount;
    }

    List<String> names() {
        return List.copyOf(names.keySet());
    }

    List<Constant> constants() {
        return constants;
    }

    List<Instruction> instructions() {
        return pending.stream().map(Assembler::resolve).toList();
    }

    private static Instruction resolve(Pending pending) {
        int[] all = Arrays.copyOf(pending.operands(), 4);
        if (pending.target() != null) {
            System.arraycopy(all, 0, all, 1, 3);
            all[0] = pending.target().position;
        }
        Span span = pending.span();
        return new Instruction(
                pending.opcode(),
                all[0],
                all[1],
                all[2],
                all[3],
                pending.list(),
                new dev.pitelier.vm.bytecode.Span(span.line(), span.column(), span.endLine(), span.endColumn()));
    }

    List<Code.Region> handlers() {
        return regions(Block::catcher);
    }

    List<Code.Region> handling() {
        Label unused = new Label();
        unused.position = 0;
        return regions(
                each -> each.handling() == Block.NO_EXCEPTION ? null : new Block.Catcher(unused, each.handling()));
    }

    /** Each run of instructions that share an innermost catcher is one region, so regions never overlap. */
    private List<Code.Region> regions(Function<Block, Block.@Nullable Catcher> catcherOf) {
        List<Code.Region> regions = new ArrayList<>();
        int start = 0;
        while (start < pending.size()) {
            Block.Catcher catcher = catcherOf.apply(pending.get(start).block());
            int end = start + 1;
            if (catcher != null) {
                while (end < pending.size()
                        && catcher.equals(catcherOf.apply(pending.get(end).block()))) {
                    end++;
                }
                regions.add(new Code.Region(start, end, catcher.target().position, catcher.register()));
            }
            start = end;
        }
        return regions;
    }
}
