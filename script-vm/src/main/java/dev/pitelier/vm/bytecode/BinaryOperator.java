package dev.pitelier.vm.bytecode;

/** The operators of {@link Opcode#BINARY}, and {@code divmod}, which dispatches as they do. */
public enum BinaryOperator {
    ADD("+", "add"),
    SUBTRACT("-", "sub"),
    MULTIPLY("*", "mul"),
    DIVIDE("/", "truediv"),
    FLOOR_DIVIDE("//", "floordiv"),
    MODULO("%", "mod"),
    POWER("**", "pow"),
    SHIFT_LEFT("<<", "lshift"),
    SHIFT_RIGHT(">>", "rshift"),
    AND("&", "and"),
    OR("|", "or"),
    XOR("^", "xor"),
    MATRIX_MULTIPLY("@", "matmul"),
    DIVMOD("divmod()", "divmod");

    public final String symbol;
    public final String hook;
    public final String reflectedHook;
    public final String inPlaceHook;

    BinaryOperator(String symbol, String stem) {
        this.symbol = symbol;
        hook = "__" + stem + "__";
        reflectedHook = "__r" + stem + "__";
        inPlaceHook = "__i" + stem + "__";
    }
}
