package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.bytecode.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assigning to targets, and deleting them. */
final class Assignments {
    private final Frame frame;
    private final Assembler out;
    private final Expressions expressions;

    Assignments(Frame frame) {
        this.frame = frame;
        this.out = frame.out;
        this.expressions = frame.expressions();
    }

    void assign(List<Expr> targets, Expr value) {
        if (targets.size() > 1) {
            int shared = expressions.copy(value);
            targets.forEach(target -> store(target, shared));
            return;
        }
        Expr target = targets.getFirst();
        List<Expr> left = itemsOf(target);
        if (target instanceof Expr.Name name && frame.registerOf(name.id()) != Frame.NO_REGISTER) {
            frame.define(name.id(), name.span(), register -> expressions.into(value, register));
        } else if (left != null && value instanceof Expr.TupleOf right && pairsUp(left, right.items())) {
            // a, b = b, a + b makes no tuple.
            List<Integer> values = new ArrayList<>();
            right.items().forEach(item -> values.add(expressions.copy(item)));
            for (int i = 0; i < left.size(); i++) {
                store(left.get(i), values.get(i));
            }
        } else {
            store(target, expressions.value(value));
        }
    }

    private static boolean pairsUp(List<Expr> left, List<Expr> right) {
        return left.size() == right.size()
                && left.stream().noneMatch(Expr.Starred.class::isInstance)
                && right.stream().noneMatch(Expr.Starred.class::isInstance);
    }

    private static @Nullable List<Expr> itemsOf(Expr target) {
        return switch (target) {
            case Expr.TupleOf tuple -> tuple.items();
            case Expr.ListOf list -> list.items();
            default -> null;
        };
    }

    void store(Expr target, int value) {
        Span span = target.span();
        out.scoped(() -> {
            switch (target) {
                case Expr.Name e -> frame.store(e.id(), span, value);
                case Expr.Attribute e ->
                    out.emit(span, Opcode.STORE_ATTR, value, expressions.value(e.owner()), frame.attribute(e.name()));
                case Expr.Subscript e ->
                    out.emit(
                            span, Opcode.STORE_ITEM, value, expressions.value(e.owner()), expressions.value(e.index()));
                case Expr.TupleOf e -> unpack(e.items(), span, value);
                case Expr.ListOf e -> unpack(e.items(), span, value);
                default ->
                    throw ProblemException.syntax(
                            span,
                            "starred assignment target must be in a list or tuple",
                            "Add a comma: *rest, = items");
            }
        });
    }

    /** The register that an instruction can write a target's value straight to, or a temporary. */
    int landing(Expr target) {
        int local = target instanceof Expr.Name name ? frame.registerOf(name.id()) : Frame.NO_REGISTER;
        return local != Frame.NO_REGISTER ? local : out.temporary();
    }

    private void unpack(List<Expr> items, Span span, int value) {
        int star = -1;
        List<Expr> targets = new ArrayList<>();
        List<Integer> registers = new ArrayList<>();
        boolean direct = true;
        for (Expr item : items) {
            if (item instanceof Expr.Starred) {
                if (star >= 0) {
                    throw ProblemException.syntax(
                            span, "multiple starred expressions in assignment", "Only one name can take the rest.");
                }
                star = targets.size();
            }
            Expr target = item instanceof Expr.Starred starred ? starred.value() : item;
            targets.add(target);
            // Targets are set in order, so after one that needs more code, the locals must wait their turn too.
            registers.add(direct ? landing(target) : out.temporary());
            direct = !out.isTemporary(registers.getLast());
        }
        out.emit(span, Opcode.UNPACK, registers, value, star);
        for (int i = 0; i < targets.size(); i++) {
            store(targets.get(i), registers.get(i));
        }
    }

    void augment(Stmt.AugmentedAssign statement) {
        Span span = statement.target().span();
        switch (statement.target()) {
            case Expr.Attribute e -> {
                int owner = expressions.value(e.owner());
                int value = out.temporary();
                out.emit(span, Opcode.LOAD_ATTR, value, owner, frame.attribute(e.name()));
                inPlace(statement, value, value);
                out.emit(span, Opcode.STORE_ATTR, value, owner, frame.attribute(e.name()));
            }
            case Expr.Subscript e -> {
                int owner = expressions.value(e.owner());
                int index = expressions.value(e.index());
                int value = out.temporary();
                out.emit(span, Opcode.LOAD_ITEM, value, owner, index);
                inPlace(statement, value, value);
                out.emit(span, Opcode.STORE_ITEM, value, owner, index);
            }
            case Expr.Name e -> frame.define(e.id(), span, to -> inPlace(statement, to, frame.read(e.id(), span)));
            default -> throw new IllegalArgumentException("the parser let through " + statement.target());
        }
    }

    private void inPlace(Stmt.AugmentedAssign statement, int to, int old) {
        int operand = expressions.value(statement.value());
        out.emit(statement.span(), Opcode.IN_PLACE, to, old, operand, Constants.operand(statement.operator()));
    }

    void delete(Expr target) {
        Span span = target.span();
        switch (target) {
            case Expr.Name e -> frame.delete(e.id(), span);
            case Expr.Attribute e ->
                out.emit(span, Opcode.DELETE_ATTR, expressions.value(e.owner()), frame.attribute(e.name()));
            case Expr.Subscript e ->
                out.emit(span, Opcode.DELETE_ITEM, expressions.value(e.owner()), expressions.value(e.index()));
            case Expr.TupleOf e -> e.items().forEach(this::delete);
            case Expr.ListOf e -> e.items().forEach(this::delete);
            default -> throw new IllegalArgumentException("the parser let through " + target);
        }
    }
}
