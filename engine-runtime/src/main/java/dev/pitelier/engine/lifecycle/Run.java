package dev.pitelier.engine.lifecycle;

/** How this run was started, and whether it is over, as a resource. */
public final class Run {
    private final long seed;
    private final boolean scripts;
    private boolean quit;

    public Run(long seed, boolean scripts) {
        this.seed = seed;
        this.scripts = scripts;
    }

    /** What every source of randomness must start from. */
    public long seed() {
        return seed;
    }

    /** False in the editor's viewport, where only the prepare and draw stages run. */
    public boolean hasScripts() {
        return scripts;
    }

    public boolean hasQuit() {
        return quit;
    }

    /** Makes the current frame the last. */
    public void quit() {
        quit = true;
    }
}
