package dev.pitelier.compiler.syntax;

/** Carries the first {@link Problem} out of whichever stage of the compiler met it. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public ProblemException(Problem problem) {
        // No stack trace: the parser also throws these to back out of a guess.
        super(problem.line() + ":" + problem.column() + ": " + problem.message(), null, false, false);
        this.problem = problem;
    }

    public static ProblemException syntax(Span span, String message, String fix) {
        return new ProblemException(new Problem(Problem.Kind.SYNTAX, span, message, fix));
    }

    public Problem problem() {
        return problem;
    }
}
