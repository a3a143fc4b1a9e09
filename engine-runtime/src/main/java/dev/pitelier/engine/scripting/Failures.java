package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.interpreter.PyTraceback;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyStr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes an uncaught exception for the console. */
final class Failures {
    private Failures() {}

    static boolean isProjectFile(String file) {
        return file.startsWith("res://") && !file.startsWith("res://vendor/");
    }

    static String nodeOf(@Nullable Script script) {
        return script == null || script.node == null ? "" : script.node.id();
    }

    /** The problem, placed at the innermost line of the project, or else at the function that could not be called. */
    static Problem describe(Scripting scripting, PyError error, @Nullable Script script, @Nullable Object function) {
        ErrorReport report = ErrorReport.of(scripting.vm, error);
        String file = script == null || script.source == null ? "" : script.source.path();
        int line = 0;
        String message = report.summary() + upgradeHint(scripting, error.exception);
        if ((function instanceof BoundMethod method ? method.function : function) instanceof PyFunction plain) {
            file = plain.routine.module.fileName();
            line = plain.routine.code.firstLine();
            message += report.places().isEmpty() ? usage(plain, script) : "";
        } else if (function instanceof Console.Place place) {
            file = place.file();
            line = place.line();
        }
        PyException cause = ScriptSignal.handlerFailure(error);
        for (PyException exception : cause == null ? List.of(error.exception) : List.of(error.exception, cause)) {
            for (PyTraceback at = PyTraceback.of(exception); at != null; at = at.inner) {
                if (isProjectFile(at.routine.module.fileName())) {
                    file = at.routine.module.fileName();
                    line = at.span.line();
                }
            }
        }
        return new Problem(Problem.Severity.ERROR, file, line, nodeOf(script), message, report.text());
    }

    private static String upgradeHint(Scripting scripting, PyException exception) {
        if (exception.detail("obj", Py.NONE) instanceof NodeObject object
                && exception.detail("name", Py.NONE) instanceof PyStr name
                && scripting.nodeClasses.isHidden(object, name.value())) {
            return ". It is newer than this project: to use it, set pitelier_api = " + ApiLevel.CURRENT
                    + " under [project] in pite.toml.";
        }
        return "";
    }

    private static String usage(PyFunction function, @Nullable Script script) {
        Hook hook = script == null ? null : script.type.hookNamed(function.routine.code.name());
        if (hook == null) {
            return "";
        }
        String rest = hook.signature().parameters().isEmpty() ? "(self" : "(self, ";
        return ". Declare it as: def " + hook.signature().usage().replace("(", rest) + ":";
    }
}
