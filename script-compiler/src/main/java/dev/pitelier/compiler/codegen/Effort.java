package dev.pitelier.compiler.codegen;

import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;

/**
 * Keeps the work on a script in proportion to its size. A {@code finally} block is generated once for each way out of
 * its {@code try}, so nesting them would otherwise double the code at every level.
 */
final class Effort {
    private static final int STEPS_FOR_ANY_SCRIPT = 100_000;
    private static final int STEPS_PER_CHARACTER = 2;

    private int left;

    Effort(int sourceLength) {
        left = STEPS_FOR_ANY_SCRIPT + STEPS_PER_CHARACTER * sourceLength;
    }

    void spend(Span span) {
        if (--left < 0) {
            throw ProblemException.syntax(
                    span, "too many statically nested blocks", "Move the inner finally blocks into functions.");
        }
    }
}
