package dev.pitelier.engine.graphics;

/** How a drawn colour meets the colour under it. */
public enum BlendMode {
    /** Covers it, as far as the drawn colour is opaque. */
    MIX,
    /** Brightens it: fire, sparks and light. */
    ADD,
    /** Darkens it: shadows and stains. */
    MULTIPLY,
    /** Brightens it without ever burning out to white. */
    SCREEN
}
