package dev.pitelier.engine.schema;

/** A built-in signal of a node type. Signals are constants, and are compared by identity. */
public final class Signal {
    private final Signature signature;

    private Signal(Signature signature) {
        this.signature = signature;
    }

    /** Declares a signal from text such as {@code body_entered(body: str)}. */
    public static Signal of(String signature, String doc) {
        return new Signal(Signature.parse(signature, doc));
    }

    public String name() {
        return signature.name();
    }

    public Signature signature() {
        return signature;
    }
}
