package dev.pitelier.engine.schema;

/** The versions of the script API. A project names its level, and its scripts see no newer property. */
public final class ApiLevel {
    /** What Pite 0.4 has; the level of a project without {@code project.pitelier_api}. */
    public static final int PITE = 0;

    /** Pitelier's first additions. */
    public static final int ONE = 1;

    /** What a new project gets. */
    public static final int CURRENT = ONE;

    private ApiLevel() {}
}
