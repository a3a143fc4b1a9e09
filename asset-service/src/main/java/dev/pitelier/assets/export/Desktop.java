package dev.pitelier.assets.export;

import java.util.Locale;

/** A system that games are exported for. */
public enum Desktop {
    LINUX,
    WINDOWS,
    MACOS;

    /** The one that this program runs on. */
    public static Desktop host() {
        String system = System.getProperty("os.name", "");
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
    }

    /** As commands and folder names spell it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
