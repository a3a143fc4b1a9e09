package dev.pitelier.vm.bytecode;

/**
 * A function's parameters. They fill the first registers in this order: positional, keyword-only, {@code *args},
 * {@code **kwargs}.
 *
 * @param positional how many can be given by position, the positional-only ones included
 */
public record Parameters(int positional, int positionalOnly, int keywordOnly, boolean varArgs, boolean varKeywords) {
    /** Those of a module's body. */
    public static final Parameters NONE = new Parameters(0, 0, 0, false, false);

    /** How many registers they fill. */
    public int count() {
        return positional + keywordOnly + (varArgs ? 1 : 0) + (varKeywords ? 1 : 0);
    }
}
