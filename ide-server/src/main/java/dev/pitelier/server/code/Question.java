package dev.pitelier.server.code;

/** All that an editor may ask. */
public enum Question {
    /** Why Pyright is off, if it is. */
    STATUS,
    COMPLETE,
    /** Completion inside a string, which the cursor's argument gives as far as it has been typed. */
    NAMES,
    DESCRIBE,
    HOVER,
    SIGNATURE,
    DEFINITION,
    REFERENCES,
    RENAME
}
