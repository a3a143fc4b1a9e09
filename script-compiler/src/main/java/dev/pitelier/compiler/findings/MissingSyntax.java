package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The three parts of the language that we leave out. */
record MissingSyntax(Scopes scopes, List<Problem> problems) {
    static final String INSTEAD_OF_COMPLEX = "Use pite.Vec2, or a tuple of two floats.";

    void examine(Script script) {
        script.all(Expr.Imaginary.class).forEach(number -> complex(number.span()));
        Set<Span> called = script.all(Expr.Call.class).stream()
                .map(call -> call.function().span())
                .collect(Collectors.toSet());
        scopes.reads().stream()
                .filter(read -> called.contains(read.name().span()) && "complex".equals(scopes.unboundGlobal(read)))
                .forEach(read -> complex(read.name().span()));
        for (Stmt statement : script.all(Stmt.class)) {
            if (statement instanceof Stmt.Try attempt) {
                attempt.handlers().stream()
                        .filter(Stmt.Handler::isStar)
                        .forEach(handler -> problems.add(Problem.unsupported(
                                handler.span(),
                                "except* is not available in Pitelier",
                                "Use a plain except for each type of exception.")));
            } else if (statement instanceof Stmt.ClassDef definition) {
                definition.body().stream()
                        .filter(MissingSyntax::definesFinalizer)
                        .forEach(member -> problems.add(Problem.unsupported(
                                member.span(),
                                "__del__ is never called in Pitelier",
                                "Clean up in a method that you call, in a with block, or in a node's _exit_tree.")));
            }
        }
    }

    private void complex(Span span) {
        problems.add(Problem.unsupported(span, "complex numbers are not available in Pitelier", INSTEAD_OF_COMPLEX));
    }

    private static boolean definesFinalizer(Stmt member) {
        return switch (member) {
            case Stmt.FunctionDef method -> method.name().equals("__del__");
            case Stmt.Assign assignment ->
                assignment.targets().stream()
                        .anyMatch(target ->
                                target instanceof Expr.Name name && name.id().equals("__del__"));
            default -> false;
        };
    }
}
