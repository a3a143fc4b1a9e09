package dev.pitelier.assets.references;

import dev.pitelier.assets.toml.Splice;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Renames a frame or an animation in a script, where the code shows that a string is one: in {@code play},
 * {@code switch_to} and {@code set_cell}, and where it is assigned to or compared with {@code animation}, {@code frame} or {@code get_cell}.
 *
 * @param isTile whether a map's cell with this name means it
 */
record ScriptFrames(boolean isAnimation, boolean isTile, String from, String to) {
    boolean isIn(String text) {
        return text.contains('"' + from + '"') || text.contains("'" + from + "'");
    }

    /** A script that does not parse stays as it is. */
    String rewrite(String text) {
        Script script;
        try {
            script = PythonCompiler.parse(text);
        } catch (dev.pitelier.compiler.syntax.ProblemException halfTyped) {
            return text;
        }
        List<Integer> lines = Rewriter.lineStarts(text);
        List<Splice> splices = uses(script)
                .flatMap(ScriptFrames::strings)
                .filter(string -> string.value().equals(from))
                .map(Expr.Str::span)
                .distinct()
                .flatMap(span -> respell(text, lines.get(span.line() - 1) + span.column()).stream())
                .sorted(Comparator.comparingInt(Splice::start))
                .toList();
        return Splice.apply(text, splices);
    }

    /** Between the author's own quotes. A literal in pieces, or with a prefix or escapes, is left. */
    private Optional<Splice> respell(String text, int start) {
        String quote = text.substring(start, start + 1);
        return text.startsWith(quote + from + quote, start)
                ? Optional.of(new Splice(
                        start + 1,
                        start + 1 + from.length(),
                        to.replace("\\", "\\\\").replace(quote, "\\" + quote)))
                : Optional.empty();
    }

    private Stream<Expr> uses(Script script) {
        List<Expr> uses = new ArrayList<>();
        for (Expr.Call call : script.all(Expr.Call.class)) {
            if ((isAnimation && (calls(call, "play") || calls(call, "switch_to")))
                    || (isTile && calls(call, "set_cell"))) {
                // The fourth argument of set_cell, like its keyword, names a layer.
                call.arguments().stream().limit(3).forEach(uses::add);
                call.keywords().stream()
                        .filter(keyword -> !"layer".equals(keyword.name()))
                        .forEach(keyword -> uses.add(keyword.value()));
            }
        }
        for (Stmt.Assign assign : script.all(Stmt.Assign.class)) {
            if (assign.targets().stream().anyMatch(this::holdsName)) uses.add(assign.value());
        }
        for (Expr.Compare compare : script.all(Expr.Compare.class)) {
            List<Expr> sides = Stream.concat(Stream.of(compare.first()), compare.rest().stream())
                    .toList();
            if (sides.stream().anyMatch(this::holdsName)) uses.addAll(sides);
        }
        return uses.stream();
    }

    private boolean holdsName(Expr expression) {
        Set<String> names = isAnimation ? Set.of("animation", "autoplay") : Set.of("frame");
        return switch (expression) {
            case Expr.Attribute attribute -> names.contains(attribute.name());
            case Expr.Name name -> names.contains(name.id());
            case Expr.Call call -> isTile && calls(call, "get_cell");
            default -> false;
        };
    }

    private static boolean calls(Expr.Call call, String method) {
        return call.function() instanceof Expr.Attribute attribute
                && attribute.name().equals(method)
                && !(attribute.owner() instanceof Expr.Name owner && owner.id().equals("pite"));
    }

    /** The literals that an expression may come to, or hold. */
    private static Stream<Expr.Str> strings(Expr expression) {
        List<Expr> parts = switch (expression) {
            case Expr.Conditional choice -> List.of(choice.then(), choice.otherwise());
            case Expr.Logical logical -> logical.operands();
            case Expr.TupleOf tuple -> tuple.items();
            case Expr.ListOf list -> list.items();
            case Expr.SetOf set -> set.items();
            default -> List.of();
        };
        return expression instanceof Expr.Str string
                ? Stream.of(string)
                : parts.stream().flatMap(ScriptFrames::strings);
    }
}
