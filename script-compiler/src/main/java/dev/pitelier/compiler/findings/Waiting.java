package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Calls that wait, which would freeze a game. */
record Waiting(Scopes scopes, List<Problem> problems) {
    void examine(Script script) {
        Set<String> namesOfTime = new HashSet<>();
        boolean importsAllOfTime = false;
        for (Stmt statement : script.all(Stmt.class)) {
            if (statement instanceof Stmt.Import plain) {
                plain.modules().stream()
                        .filter(module -> module.name().equals("time"))
                        .forEach(module -> namesOfTime.add(module.boundName()));
            } else if (statement instanceof Stmt.ImportFrom from
                    && from.level() == 0
                    && from.module().equals("time")) {
                importsAllOfTime |= from.isStar();
                from.names().stream()
                        .filter(name -> name.name().equals("sleep"))
                        .forEach(name -> sleeps(name.span()));
            }
        }
        for (Expr.Attribute attribute : script.all(Expr.Attribute.class)) {
            if (attribute.name().equals("sleep")
                    && attribute.owner() instanceof Expr.Name owner
                    && namesOfTime.contains(owner.id())) {
                sleeps(attribute.span());
            }
        }
        for (Scopes.Read read : scopes.reads()) {
            if (importsAllOfTime && readsUnbound(read, "sleep")) {
                sleeps(read.name().span());
            } else if (readsUnbound(read, "input")) {
                problems.add(Problem.unsupported(
                        read.name().span(),
                        "input() would freeze the game",
                        "In an async def, write: name = await pite.ask(\"Name?\"). For keys, use pite.pressed."));
            }
        }
    }

    private boolean readsUnbound(Scopes.Read read, String name) {
        return read.name().id().equals(name) && scopes.unboundGlobal(read) != null;
    }

    private void sleeps(Span span) {
        problems.add(Problem.unsupported(
                span,
                "time.sleep() would freeze the game",
                "In an async def, write: await pite.wait(seconds). Or use a Timer node."));
    }
}
