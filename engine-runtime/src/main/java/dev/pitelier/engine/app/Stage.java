package dev.pitelier.engine.app;

/** The parts of a frame, in order. Within a stage, systems run in the order in which they were added. */
public enum Stage {
    /** The frame's input has just been applied. */
    INPUT,
    /** Once a fixed tick, before the simulation: {@code _physics_process}. */
    TICK,
    /** Once a fixed tick: the simulation's step. */
    PHYSICS,
    /** Once a fixed tick, after the simulation: contact signals. */
    CONTACTS,
    /** Once a frame: {@code _process} and timers. */
    PROCESS,
    /** Animations and tweens. */
    ANIMATE,
    /** Deferred frees and scene changes. */
    CLEAN_UP,
    /** What drawing needs and scripts can notice, such as {@code _draw}. Never skipped. */
    PREPARE,
    /** Batches go to the platform. A platform may skip it, so nothing here may change the game. */
    DRAW
}
