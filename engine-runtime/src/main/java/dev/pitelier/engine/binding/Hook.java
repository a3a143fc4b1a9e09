package dev.pitelier.engine.binding;

import dev.pitelier.engine.schema.Signature;

/** A method that scripts may define and the engine calls, such as {@code _process}. Call it through {@link Hooks}. */
public final class Hook {
    private final Signature signature;

    private Hook(Signature signature) {
        this.signature = signature;
    }

    /** Declares a hook from text such as {@code _draw(canvas: Canvas2D)}. Add it with {@link Members#hook}. */
    public static Hook of(String signature, String doc) {
        return new Hook(Signature.parse(signature, doc));
    }

    /** The hook that a {@link Member} describes. */
    public static Hook of(Signature signature) {
        return new Hook(signature);
    }

    public String name() {
        return signature.name();
    }

    public Signature signature() {
        return signature;
    }
}
