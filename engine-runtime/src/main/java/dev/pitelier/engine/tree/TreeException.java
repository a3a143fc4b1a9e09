package dev.pitelier.engine.tree;

/** The tree cannot do what was asked. Scripts see it as {@code ValueError}. */
public final class TreeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TreeException(String message) {
        super(message);
    }
}
