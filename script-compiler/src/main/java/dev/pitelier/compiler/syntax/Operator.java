package dev.pitelier.compiler.syntax;

/** The arithmetic and bitwise operators that take two operands. */
public enum Operator {
    OR("|", 1),
    XOR("^", 2),
    AND("&", 3),
    LEFT_SHIFT("<<", 4),
    RIGHT_SHIFT(">>", 4),
    ADD("+", 5),
    SUBTRACT("-", 5),
    MULTIPLY("*", 6),
    MATRIX_MULTIPLY("@", 6),
    DIVIDE("/", 6),
    FLOOR_DIVIDE("//", 6),
    MODULO("%", 6),
    POWER("**", 8);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** Higher binds tighter. The signs {@code + - ~} stand at 7. */
    public int precedence() {
        return precedence;
    }
}
