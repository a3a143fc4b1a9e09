package dev.pitelier.vm.error;

import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.interpreter.PyTraceback;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An uncaught exception, described for people.
 *
 * @param places the frames that it passed through, outermost first
 * @param summary its last line, such as "NameError: name 'sped' is not defined. Did you mean: 'speed'?"
 * @param text the whole traceback as CPython lays it out, with carets and chained exceptions, ending in a line end
 */
public record ErrorReport(List<Place> places, String summary, String text) {
    /** Frames shown before a run of equal ones is cut short. */
    private static final int MAX_REPEATS = 3;

    private static final int MAX_CHAIN = 20;

    /** Where in which function of which file. */
    public record Place(String file, String function, Span span) {}

    /** Describes an error. This may run the exception's {@code __str__}, under a small budget of its own. */
    public static ErrorReport of(Vm vm, PyError error) {
        long budget = vm.budget.remaining();
        vm.setBudget(Limits.BUDGET_PER_SECOND / 10);
        try {
            List<Place> places = new ArrayList<>();
            for (PyTraceback at = PyTraceback.of(error.exception); at != null; at = at.inner) {
                places.add(new Place(at.routine.module.fileName(), at.routine.code.name(), at.span));
            }
            StringBuilder text = new StringBuilder();
            String summary = describe(vm, error.exception, text, new HashSet<>());
            return new ErrorReport(places, summary, text.toString());
        } finally {
            vm.setBudget(budget);
        }
    }

    private static String describe(Vm vm, PyException exception, StringBuilder out, Set<PyException> seen) {
        seen.add(exception);
        PyException earlier =
                exception.cause != null || exception.suppressContext ? exception.cause : exception.context;
        if (earlier != null && !seen.contains(earlier) && seen.size() < MAX_CHAIN) {
            describe(vm, earlier, out, seen);
            out.append(
                    exception.cause != null
                            ? "\nThe above exception was the direct cause of the following exception:\n\n"
                            : "\nDuring handling of the above exception, another exception occurred:\n\n");
        }
        PyTraceback frames = PyTraceback.of(exception);
        if (frames != null) {
            out.append("Traceback (most recent call last):\n");
            appendFrames(frames, out);
        }
        String summary = summarize(vm, exception);
        out.append(summary).append('\n');
        if (exception.getOwn("__notes__") instanceof PySequence notes) {
            for (Object note : notes.toArray()) {
                out.append(safeText(vm, note)).append('\n');
            }
        }
        return summary;
    }

    private static String summarize(Vm vm, PyException exception) {
        PyType type = exception.type();
        String message = safeText(vm, exception);
        return (type.moduleName().equals("__main__") ? type.qualifiedName() : type.fullName())
                + (message.isEmpty() ? "" : ": " + message)
                + Suggestions.hint(vm, exception);
    }

    private static String safeText(Vm vm, Object value) {
        try {
            return vm.str(value);
        } catch (PyError failure) {
            return "<exception str() failed>";
        }
    }

    private static void appendFrames(PyTraceback outermost, StringBuilder out) {
        int run = 0;
        for (PyTraceback at = outermost; at != null; at = at.inner) {
            run++;
            if (run <= MAX_REPEATS) {
                appendFrame(at, out);
            }
            if (at.inner == null || !at.inner.routine.isTwinOf(at.routine) || at.inner.span.line() != at.span.line()) {
                if (run > MAX_REPEATS) {
                    out.append("  [Previous line repeated ")
                            .append(run - MAX_REPEATS)
                            .append(run == MAX_REPEATS + 1 ? " more time]\n" : " more times]\n");
                }
                run = 0;
            }
        }
    }

    private static void appendFrame(PyTraceback at, StringBuilder out) {
        Span span = at.span;
        out.append("  File \"")
                .append(at.routine.module.fileName())
                .append("\", line ")
                .append(span.line())
                .append(", in ")
                .append(at.routine.code.name())
                .append('\n');
        String line = at.routine.module.sourceLine(span.line());
        String shown = line.trim();
        if (shown.isEmpty()) {
            return;
        }
        out.append("    ").append(shown).append('\n');
        int indent = line.indexOf(shown);
        int start = Math.max(0, span.column() - indent);
        int end = span.endLine() > span.line() ? shown.length() : Math.min(shown.length(), span.endColumn() - indent);
        if (start < end && end - start < shown.length()) {
            out.append(" ".repeat(4 + shown.codePointCount(0, start)))
                    .append("^".repeat(shown.substring(start, end).codePointCount(0, end - start)))
                    .append('\n');
        }
    }
}
