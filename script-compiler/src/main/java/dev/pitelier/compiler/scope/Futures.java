package dev.pitelier.compiler.scope;

import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads and checks a script's {@code from __future__ import} lines. */
final class Futures {
    private static final Set<String> KNOWN = Set.of(
            "nested_scopes",
            "generators",
            "division",
            "absolute_import",
            "with_statement",
            "print_function",
            "unicode_literals",
            "generator_stop",
            "annotations");

    private Futures() {}

    static Set<String> of(Script script) {
        Set<String> features = new HashSet<>();
        List<Stmt> body = script.body();
        int index = Trees.docstring(body) == null ? 0 : 1;
        for (; index < body.size() && body.get(index) instanceof Stmt.ImportFrom line && isFuture(line); index++) {
            for (Stmt.Alias feature : line.names()) {
                if (!KNOWN.contains(feature.name())) {
                    throw ProblemException.syntax(
                            feature.span(), "future feature " + feature.name() + " is not defined", "Remove it.");
                }
                features.add(feature.name());
            }
        }
        for (Stmt.ImportFrom late : Trees.all(body.subList(index, body.size()), Stmt.ImportFrom.class)) {
            if (isFuture(late)) {
                throw ProblemException.syntax(
                        late.span(),
                        "from __future__ imports must occur at the beginning of the file",
                        "Move it above the other imports.");
            }
        }
        return features;
    }

    private static boolean isFuture(Stmt.ImportFrom line) {
        return line.level() == 0 && line.module().equals("__future__");
    }
}
