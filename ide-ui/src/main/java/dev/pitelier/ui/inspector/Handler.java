package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.compiler.syntax.Trees;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.ide.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A method that answers a signal, and the line of {@code _ready} that connects it. The script keeps its own
 * indentation and line ends.
 *
 * @param owner the Python expression for the node that has the signal
 */
record Handler(String owner, String name, Signature signal) {
    private static final String READY = "_ready";
    private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\\n)");

    /** The script with the handler in it. One that has it already is left alone. */
    String addTo(String script, String className) {
        Stmt.ClassDef type = classIn(script, className);
        if (method(type, name).isPresent()) {
            return script;
        }
        String newline = script.contains("\r\n") ? "\r\n" : "\n";
        List<String> lines =
                new ArrayList<>(List.of(AFTER_LINE_END.split(script.endsWith("\n") ? script : script + newline)));
        String indent = indentOf(lines, type.body().getFirst());
        String connect = owner + "." + signal.name() + ".connect(self." + name + ")" + newline;
        String parameters = signal.parameters().stream()
                .map(parameter -> ", " + parameter.name() + ": " + parameter.type())
                .collect(Collectors.joining());
        Optional<Stmt.FunctionDef> ready = method(type, READY);

        // From the bottom up, so that line numbers still hold.
        int end = lastLine(type);
        lines.add(
                end,
                newline + indent + "def " + name + "(self" + parameters + ") -> None:" + newline
                        + hint(indent + indent, newline) + indent + indent + "pass" + newline);
        if (ready.isEmpty()) {
            String inherited = inheritsScript(type) ? indent + indent + "super()._ready()" + newline : "";
            lines.add(
                    end,
                    newline + indent + "def _ready(self) -> None:" + newline + inherited + indent + indent + connect);
        } else {
            List<Stmt> body = ready.get().body();
            Stmt last = body.getLast();
            String line = indentOf(lines, body.getFirst()) + connect;
            if (last instanceof Stmt.Pass
                    && lines.get(last.span().line() - 1).strip().equals("pass")) {
                lines.set(last.span().line() - 1, line);
            } else {
                lines.add(last instanceof Stmt.Return ? last.span().line() - 1 : lastLine(last), line);
            }
        }
        return String.join("", lines);
    }

    /** Those who come from other engines expect the node itself, where a signal gives its id. */
    private String hint(String indent, String newline) {
        return signal.parameters().stream()
                .filter(parameter ->
                        parameter.type().equals("str") && signal.doc().contains("this id"))
                .findFirst()
                .map(parameter -> indent + "# " + text("inspector.idHint", parameter.name()) + newline)
                .orElse("");
    }

    /** The first line of the handler's body, counted from 1. */
    int lineIn(String script, String className) {
        return method(classIn(script, className), name)
                .map(found -> found.body().getFirst().span().line())
                .orElse(1);
    }

    /** A block's own span is only its header. */
    private static int lastLine(Stmt statement) {
        return Trees.all(List.of(statement), Stmt.class).stream()
                .mapToInt(inner -> inner.span().endLine())
                .max()
                .orElseThrow();
    }

    private static boolean inheritsScript(Stmt.ClassDef type) {
        return type.bases().stream()
                .map(Trees::dottedName)
                .anyMatch(base -> base != null
                        && !base.startsWith("pite.")
                        && BuiltIns.schema().type(base) == null);
    }

    private static Optional<Stmt.FunctionDef> method(Stmt.ClassDef type, String wanted) {
        return type.body().stream()
                .filter(Stmt.FunctionDef.class::isInstance)
                .map(Stmt.FunctionDef.class::cast)
                .filter(method -> method.name().equals(wanted))
                .findFirst();
    }

    private static String indentOf(List<String> lines, Stmt first) {
        String line = lines.get(first.span().line() - 1);
        String indent = line.substring(0, first.span().column());
        if (!indent.isBlank()) {
            throw Refusal.invalid(text("inspector.oneLine", first.span().line()));
        }
        return indent;
    }

    private static Stmt.ClassDef classIn(String script, String className) {
        try {
            return PythonCompiler.parse(script).classes().reversed().stream()
                    .filter(type -> className.isEmpty()
                            ? !type.bases().isEmpty()
                            : type.name().equals(className))
                    .findFirst()
                    .orElseThrow(() -> Refusal.invalid(text("inspector.noClass", className)));
        } catch (dev.pitelier.compiler.syntax.ProblemException mistake) {
            throw Refusal.invalid(text("inspector.brokenScript"));
        }
    }
}
