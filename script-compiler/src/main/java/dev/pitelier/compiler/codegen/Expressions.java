package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Generates the values of expressions. */
final class Expressions {
    private final Frame frame;
    private final Assembler out;

    Expressions(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
    }

    /** An operand with the value: a constant, a local, or a new temporary. */
    int value(Expr expression) {
        Constant constant = Constants.of(expression);
        if (constant != null) {
            return out.constant(constant);
        }
        return expression instanceof Expr.Name name ? frame.read(name.id(), name.span()) : copy(expression);
    }

    int valueOrNone(@Nullable Expr expression) {
        return expression == null ? out.none() : value(expression);
    }

    List<Integer> values(List<Expr> expressions) {
        List<Integer> operands = new ArrayList<>();
        expressions.forEach(expression -> operands.add(value(expression)));
        return operands;
    }

    /** A new temporary with the value, which later assignments leave alone. */
    int copy(Expr expression) {
        int register = out.temporary();
        into(expression, register);
        return register;
    }

    /** Puts the value in a register. If that is a local, only the last instruction writes to it. */
    void into(Expr expression, int to) {
        Constant constant = Constants.of(expression);
        if (constant != null) {
            out.move(expression.span(), to, out.constant(constant));
        } else {
            out.scoped(() -> compute(expression, to));
        }
    }

    /** The first operand of an instruction may share the temporary of its result, which keeps long chains narrow. */
    int first(Expr expression, int result) {
        if (!out.isTemporary(result) || expression instanceof Expr.Name || Constants.of(expression) != null) {
            return value(expression);
        }
        into(expression, result);
        return result;
    }

    private void compute(Expr expression, int to) {
        Span span = expression.span();
        switch (expression) {
            case Expr.Name e -> frame.load(e.id(), span, to);
            case Expr.Binary e ->
                out.emit(
                        span,
                        Opcode.BINARY,
                        to,
                        first(e.left(), to),
                        value(e.right()),
                        Constants.operand(e.operator()));
            case Expr.Unary e -> out.emit(span, opcode(e.sign()), to, first(e.operand(), to));
            case Expr.Attribute e ->
                out.emit(fromName(e, span), Opcode.LOAD_ATTR, to, first(e.owner(), to), frame.attribute(e.name()));
            case Expr.Subscript e -> out.emit(span, Opcode.LOAD_ITEM, to, first(e.owner(), to), value(e.index()));
            case Expr.Slice e ->
                out.emit(
                        span,
                        Opcode.BUILD_SLICE,
                        to,
                        valueOrNone(e.lower()),
                        valueOrNone(e.upper()),
                        valueOrNone(e.step()));
            case Expr.Call e -> new Calls(frame).call(e, to);
            case Expr.Compare e when e.rest().size() == 1 -> frame.conditions().compare(e, to);
            case Expr.Compare e -> inSteps(span, to, work -> frame.conditions().compare(e, work));
            case Expr.Logical e -> inSteps(span, to, work -> frame.conditions().logical(e, work));
            case Expr.Conditional e -> frame.conditions().choose(e, to);
            case Expr.TupleOf e -> new Displays(frame).tuple(e.items(), span, to);
            case Expr.ListOf e -> new Displays(frame).list(e.items(), span, to);
            case Expr.SetOf e -> new Displays(frame).set(e, to);
            case Expr.DictOf e -> new Displays(frame).dict(e, to);
            case Expr.Comprehension e -> inSteps(span, to, work -> new Comprehensions(frame).generate(e, work));
            case Expr.FString e -> formatted(e, to);
            case Expr.Field e ->
                out.emit(span, Opcode.FORMAT, to, value(e.value()), valueOrNone(e.spec()), e.conversion());
            case Expr.Lambda e -> frame.definitions().lambda(e, to);
            case Expr.Walrus e ->
                inSteps(span, to, work -> {
                    into(e.value(), work);
                    frame.store(e.target().id(), e.target().span(), work);
                });
            case Expr.Await e -> out.emit(span, Opcode.AWAIT, to, value(e.value()));
            case Expr.Yield e -> out.emit(span, Opcode.YIELD, to, valueOrNone(e.value()));
            case Expr.YieldFrom e -> out.emit(span, Opcode.YIELD_FROM, to, value(e.value()));
            case Expr.Imaginary e -> frame.raiseMissing("complex numbers are not available in Pitelier", span);
            case Expr.Starred e ->
                throw ProblemException.syntax(
                        span, "can't use starred expression here", "Put it in a list or a call: [*items]");
            default -> throw new IllegalArgumentException("a constant was not folded: " + expression);
        }
    }

    /** For values built by several instructions, which must not show half done in a local. */
    void inSteps(Span span, int to, IntConsumer build) {
        int work = out.isTemporary(to) ? to : out.temporary();
        build.accept(work);
        out.move(span, to, work);
    }

    /** In a chain of calls over several lines, a traceback should name the line of the link that failed. */
    static Span fromName(Expr.Attribute attribute, Span whole) {
        Span own = attribute.span();
        if (own.line() == own.endLine()) {
            return whole;
        }
        int column = Math.max(0, own.endColumn() - attribute.name().length());
        return new Span(own.endLine(), column, whole.endLine(), whole.endColumn());
    }

    private static Opcode opcode(Expr.Sign sign) {
        return switch (sign) {
            case PLUS -> Opcode.POSITIVE;
            case MINUS -> Opcode.NEGATE;
            case INVERT -> Opcode.INVERT;
            case NOT -> Opcode.NOT;
        };
    }

    private void formatted(Expr.FString text, int to) {
        if (text.parts().size() == 1) {
            into(text.parts().getFirst(), to);
        } else {
            out.emit(text.span(), Opcode.BUILD_STRING, values(text.parts()), to);
        }
    }
}
