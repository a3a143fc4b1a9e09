package dev.pitelier.bench.script;

import java.nio.file.Path;

/** Something that runs Python programs. */
interface Python {
    /** The processor time that a program took, which other work on the machine disturbs least, and what it printed. */
    record Run(double millis, String output) {}

    /** Runs a program in fresh globals. The time leaves out starting the interpreter. */
    Run run(Path program);
}
