package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Literals;
import dev.pitelier.compiler.syntax.Operator;
import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.bytecode.Constant;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Literals and operators, as the bytecode spells them. */
final class Constants {
    private Constants() {}

    /** The value of an expression that is known before the program runs, or null. */
    static @Nullable Constant of(Expr expression) {
        return switch (expression) {
            case Expr.None e -> Constant.Singleton.NONE;
            case Expr.Bool e -> e.value() ? Constant.Singleton.TRUE : Constant.Singleton.FALSE;
            case Expr.Ellipsis e -> Constant.Singleton.ELLIPSIS;
            case Expr.Int e -> new Constant.Int(e.value());
            case Expr.Real e -> new Constant.Real(e.value());
            case Expr.Str e -> new Constant.Text(e.value());
            case Expr.Bytes e -> new Constant.Bytes(e.latin1());
            case Expr.Name e -> e.id().equals("__debug__") ? Constant.Singleton.TRUE : null;
            case Expr.FString e when e.parts().size() == 1 -> of(e.parts().getFirst());
            case Expr.TupleOf e -> tupleOf(e.items());
            case Expr.Unary e -> {
                Expr number = Literals.signed(e);
                yield number == null ? null : of(number);
            }
            default -> null;
        };
    }

    static Constant.@Nullable Tuple tupleOf(List<Expr> items) {
        List<Constant> values = new ArrayList<>();
        for (Expr item : items) {
            Constant value = of(item);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return new Constant.Tuple(values);
    }

    static Constant integer(int value) {
        return new Constant.Int(BigInteger.valueOf(value));
    }

    static int operand(Operator operator) {
        BinaryOperator binary = switch (operator) {
            case LEFT_SHIFT -> BinaryOperator.SHIFT_LEFT;
            case RIGHT_SHIFT -> BinaryOperator.SHIFT_RIGHT;
            default -> BinaryOperator.valueOf(operator.name());
        };
        return ordinal(binary);
    }

    static int operand(dev.pitelier.compiler.syntax.Comparison comparison) {
        return ordinal(Comparison.valueOf(comparison.name()));
    }

    @SuppressWarnings("EnumOrdinal") // The bytecode is defined in terms of them.
    private static int ordinal(Enum<?> value) {
        return value.ordinal();
    }
}
