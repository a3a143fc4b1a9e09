package dev.pitelier.engine.app;

/** How far a system, stage or frame got. */
public enum Progress {
    DONE,
    /** It needs something from outside, such as a worker's answer. Run it again later, and it goes on from there. */
    WAITING
}
