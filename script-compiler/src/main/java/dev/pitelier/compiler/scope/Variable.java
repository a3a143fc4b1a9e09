package dev.pitelier.compiler.scope;

/** A variable that lives in a register, or in a cell that a register holds. Two are equal only if they are the same. */
public final class Variable {
    private final String name;
    private final Scope owner;
    boolean captured;
    boolean deleted;
    boolean assignedInExpression;

    Variable(String name, Scope owner) {
        this.name = name;
        this.owner = owner;
    }

    public String name() {
        return name;
    }

    public Scope owner() {
        return owner;
    }

    /** Whether an inner function uses it, so that it needs a cell. */
    public boolean isCaptured() {
        return captured;
    }

    /** Whether {@code del} or the end of an {@code except} clause can unbind it. */
    public boolean isDeleted() {
        return deleted;
    }

    /** Whether {@code :=} can change it in the middle of an expression. */
    public boolean isAssignedInExpression() {
        return assignedInExpression;
    }
}
