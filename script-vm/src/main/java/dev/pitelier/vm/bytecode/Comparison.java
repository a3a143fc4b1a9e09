package dev.pitelier.vm.bytecode;

/** The comparisons of {@link Opcode#COMPARE}. The first six are the rich ones, which objects can define. */
public enum Comparison {
    LESS("<", "__lt__"),
    LESS_EQUAL("<=", "__le__"),
    EQUAL("==", "__eq__"),
    NOT_EQUAL("!=", "__ne__"),
    GREATER(">", "__gt__"),
    GREATER_EQUAL(">=", "__ge__"),
    IS("is", ""),
    IS_NOT("is not", ""),
    IN("in", ""),
    NOT_IN("not in", "");

    public final String symbol;
    public final String hook;
    private final boolean ifLess;
    private final boolean ifEqual;
    private final boolean ifGreater;

    Comparison(String symbol, String hook) {
        this.symbol = symbol;
        this.hook = hook;
        ifLess = symbol.startsWith("<") || symbol.startsWith("!");
        ifEqual = symbol.endsWith("=") && !symbol.startsWith("!");
        ifGreater = symbol.startsWith(">") || symbol.startsWith("!");
    }

    /** The rich comparison that means the same with its operands swapped. */
    public Comparison swapped() {
        return switch (this) {
            case LESS -> GREATER;
            case LESS_EQUAL -> GREATER_EQUAL;
            case GREATER -> LESS;
            case GREATER_EQUAL -> LESS_EQUAL;
            default -> this;
        };
    }

    /** Whether this is {@code ==} or {@code !=}. */
    public boolean isEquality() {
        return this == EQUAL || this == NOT_EQUAL;
    }

    /** Whether this rich comparison holds for operands whose order is negative, zero or positive. */
    public boolean holds(int order) {
        return order < 0 ? ifLess : order == 0 ? ifEqual : ifGreater;
    }
}
