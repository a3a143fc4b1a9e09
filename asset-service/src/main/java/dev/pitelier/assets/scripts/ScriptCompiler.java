package dev.pitelier.assets.scripts;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Span;

/** Compiles a project's scripts under the names that the engine knows them by. */
public final class ScriptCompiler {
    private ScriptCompiler() {}

    public static Compilation compile(ResPath path, byte[] file) {
        return PythonCompiler.compile(moduleName(path), path.toString(), file);
    }

    public static Compilation compile(ResPath path, String source) {
        return PythonCompiler.compile(moduleName(path), path.toString(), source);
    }

    /** Dotted from the root, or from {@code vendor/} or {@code plugins/}. */
    public static String moduleName(ResPath path) {
        return path.path()
                .replaceFirst("^(vendor|plugins)/", "")
                .replaceFirst("(?i)(/__init__)?\\.py$", "")
                .replace('/', '.');
    }

    public static Diagnostic diagnostic(ResPath path, Problem problem) {
        Location at = locate(path, problem.span());
        return problem.isError()
                ? Diagnostic.error(Diagnostic.Kind.SCRIPT, at, problem.message(), problem.fix())
                : Diagnostic.warning(
                        Diagnostic.Kind.SCRIPT,
                        at,
                        problem.message(),
                        "The script runs, but likely not as meant.",
                        problem.fix());
    }

    static Location locate(ResPath path, Span span) {
        return new Location(
                path.path(),
                null,
                span.line(),
                span.column() + 1,
                span.endLine() == span.line() ? Math.max(1, span.endColumn() - span.column()) : 1);
    }
}
