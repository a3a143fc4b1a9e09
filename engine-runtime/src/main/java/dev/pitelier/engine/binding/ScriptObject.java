package dev.pitelier.engine.binding;

import org.jspecify.annotations.Nullable;

/** A Java object that scripts hold, as an instance of a class declared with {@link ScriptApi#objectType}. */
public abstract class ScriptObject {
    private final String className;
    private @Nullable Object peer;

    protected ScriptObject(String className) {
        this.className = className;
    }

    public final String className() {
        return className;
    }

    /** The scripting plugin's wrapper, kept so that the object has one identity in Python. */
    public final @Nullable Object peer() {
        return peer;
    }

    public final void setPeer(Object wrapper) {
        peer = wrapper;
    }
}
