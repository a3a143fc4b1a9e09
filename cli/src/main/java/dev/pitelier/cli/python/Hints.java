package dev.pitelier.cli.python;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.findings.Findings;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code check} would have said, for a script that is run without it. Each result is whole lines, or empty. */
final class Hints {
    private Hints() {}

    /** A {@code __del__} is the one missing feature that would otherwise pass in silence. */
    static String before(Compilation.Compiled script) {
        if (!script.module().source().contains("__del__")) {
            return "";
        }
        return errorsIn(script)
                .filter(problem -> problem.message().startsWith("__del__"))
                .map(problem -> script.module().fileName() + ":" + problem.line() + ": " + problem.message() + ".\n")
                .collect(Collectors.joining());
    }

    /** Says so, if the script ended because it asked for a module or a built-in that we lack. */
    static String after(Compilation.Compiled script, PyError error, ErrorReport report) {
        if (report.places().isEmpty() || !(error.is(Errors.NAME_ERROR) || error.is(Errors.IMPORT_ERROR))) {
            return "";
        }
        ErrorReport.Place place = report.places().getLast();
        return errorsIn(script)
                .filter(problem -> place.file().equals(script.module().fileName())
                        && problem.line() == place.span().line()
                        && problem.message().contains("is not available"))
                .map(problem -> "Note: " + problem.message() + ". " + problem.fix() + "\n")
                .findFirst()
                .orElse("");
    }

    private static Stream<Problem> errorsIn(Compilation.Compiled script) {
        return Findings.inGame(script, SearchPath.of(List.of(), List.of())).stream()
                .filter(Problem::isError);
    }
}
