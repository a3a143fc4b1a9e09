package dev.pitelier.assets.scripts;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads names as a script's imports of {@code pite} make them: {@code export} after {@code from pite import export} is {@code pite.export}. */
final class PiteNames {
    private final Map<String, String> meanings = new HashMap<>();

    PiteNames(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Import plain) {
                plain.modules().stream()
                        .filter(module -> module.name().equals("pite"))
                        .forEach(module -> meanings.put(module.boundName(), "pite"));
            } else if (statement instanceof Stmt.ImportFrom from
                    && from.level() == 0
                    && from.module().equals("pite")) {
                if (from.isStar())
                    Stream.of("export", "signal", "child", "node", "play", "action", "Vec2", "Color")
                            .forEach(name -> meanings.put(name, "pite." + name));
                else from.names().forEach(name -> meanings.put(name.boundName(), "pite." + name.name()));
            }
        }
    }

    /** The dotted name, or nothing for another kind of expression. */
    String of(Expr expression) {
        String dotted = requireNonNullElse(Trees.dottedName(expression), "");
        String first = dotted.split("\\.", 2)[0];
        return meanings.getOrDefault(first, first) + dotted.substring(first.length());
    }

    boolean isCallOf(Expr expression, String function) {
        return expression instanceof Expr.Call call && of(call.function()).equals(function);
    }
}
