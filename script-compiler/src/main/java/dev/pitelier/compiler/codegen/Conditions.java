package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Comparison;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.List;

/** Comparisons, {@code and}, {@code or} and choices: as values, and as jumps that make no value at all. */
final class Conditions {
    private final Assembler out;
    private final Expressions expressions;
    private final Displays displays;

    Conditions(Frame frame) {
        this.out = frame.out;
        this.expressions = frame.expressions();
        this.displays = new Displays(frame);
    }

    /** Goes to {@code target} if the truth of the test is {@code when}. */
    void jumpIf(boolean when, Expr test, Label target) {
        Span span = test.span();
        switch (test) {
            case Expr.Bool known -> {
                if (known.value() == when) {
                    out.jump(span, Opcode.JUMP, target);
                }
            }
            case Expr.Unary not when not.sign() == Expr.Sign.NOT -> jumpIf(!when, not.operand(), target);
            case Expr.Logical logical -> jumpOnLogical(when, logical, target);
            case Expr.Compare compare -> out.scoped(() -> jumpOnComparison(when, compare, target));
            default ->
                out.scoped(() -> out.jump(
                        span, when ? Opcode.JUMP_IF_TRUE : Opcode.JUMP_IF_FALSE, target, expressions.value(test)));
        }
    }

    private void jumpOnLogical(boolean when, Expr.Logical logical, Label target) {
        boolean decisive = !logical.isAnd();
        Label past = new Label();
        List<Expr> operands = logical.operands();
        for (Expr operand : operands.subList(0, operands.size() - 1)) {
            jumpIf(decisive, operand, decisive == when ? target : past);
        }
        jumpIf(when, operands.getLast(), target);
        out.place(past);
    }

    private void jumpOnComparison(boolean when, Expr.Compare compare, Label target) {
        Label past = new Label();
        int left = expressions.value(compare.first());
        for (int i = 0; i < compare.rest().size(); i++) {
            int right = right(compare, i);
            boolean last = i == compare.rest().size() - 1;
            out.jump(
                    compare.span(),
                    when && last ? Opcode.JUMP_IF_COMPARE : Opcode.JUMP_UNLESS_COMPARE,
                    when && !last ? past : target,
                    left,
                    right,
                    Constants.operand(compare.operators().get(i)));
            left = right;
        }
        out.place(past);
    }

    void compare(Expr.Compare compare, int to) {
        Label end = new Label();
        int left = expressions.value(compare.first());
        for (int i = 0; i < compare.rest().size(); i++) {
            if (i > 0) {
                out.jump(compare.span(), Opcode.JUMP_IF_FALSE, end, to);
            }
            int right = right(compare, i);
            out.emit(
                    compare.span(),
                    Opcode.COMPARE,
                    to,
                    left,
                    right,
                    Constants.operand(compare.operators().get(i)));
            left = right;
        }
        out.place(end);
    }

    /** {@code x in [1, 2]} needs no new list each time, and {@code x in {1, 2, 3}} no particular order. */
    private int right(Expr.Compare compare, int index) {
        Comparison operator = compare.operators().get(index);
        Expr right = compare.rest().get(index);
        boolean onlySearched = (operator == Comparison.IN || operator == Comparison.NOT_IN)
                && index == compare.rest().size() - 1;
        if (onlySearched && right instanceof Expr.SetOf set) {
            int unordered = out.temporary();
            displays.plainSet(set, unordered);
            return unordered;
        }
        Constant tuple = onlySearched && right instanceof Expr.ListOf list ? Constants.tupleOf(list.items()) : null;
        return tuple != null ? out.constant(tuple) : expressions.value(right);
    }

    void logical(Expr.Logical logical, int to) {
        Label end = new Label();
        List<Expr> operands = logical.operands();
        for (Expr operand : operands.subList(0, operands.size() - 1)) {
            expressions.into(operand, to);
            out.jump(logical.span(), logical.isAnd() ? Opcode.JUMP_IF_FALSE : Opcode.JUMP_IF_TRUE, end, to);
        }
        expressions.into(operands.getLast(), to);
        out.place(end);
    }

    void choose(Expr.Conditional choice, int to) {
        Label otherwise = new Label();
        Label end = new Label();
        jumpIf(false, choice.test(), otherwise);
        expressions.into(choice.then(), to);
        out.jump(choice.span(), Opcode.JUMP, end);
        out.place(otherwise);
        expressions.into(choice.otherwise(), to);
        out.place(end);
    }
}
