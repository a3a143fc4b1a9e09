package dev.pitelier.assets.references;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.Splice;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the references in a file's text: TOML values and Python string literals, and never a comment. */
final class Rewriter {
    private static final Pattern QUOTED = Pattern.compile("(?<=\")res://[^\"\n]*+(?=\")|(?<=')res://[^'\n]*+(?=')");

    private final Relocation relocation;
    private final Set<ResPath> before;
    private final ImportRewriter imports;
    private final Set<String> pathKeys =
            new HashSet<>(Set.of("scene", "path", "atlas", "texture", "main_scene", "include"));

    /** How many references to each file, under its old path, have been rewritten. */
    final Map<ResPath, Integer> counts = new HashMap<>();

    int total;

    /** @param before the files from before the move */
    Rewriter(Relocation relocation, NodeCatalog catalog, Set<ResPath> before) {
        this.before = before;
        imports = new ImportRewriter(relocation.files(), before);
        this.relocation = relocation;
        catalog.schema().types().stream()
                .flatMap(type -> type.ownProperties().stream())
                .filter(property -> property.hint().isFile())
                .forEach(property -> pathKeys.add(property.name()));
    }

    static boolean canRefer(ResPath path) {
        return (path.kind().isToml()
                        || path.kind() == FileKind.SCRIPT
                        || path.extension().equals("toml"))
                && !path.equals(ResPath.ASSET_MANIFEST)
                && !path.isVendored();
    }

    /** @param was where the file lay when its relative paths were written */
    String rewrite(ResPath was, ResPath now, String text) {
        if (was.equals(now) && now.kind() != FileKind.ATLAS && !relocation.mayConcern(text)) return text;
        if (now.kind() == FileKind.SCRIPT) return python(was, now, text);
        TomlDocument document = new Findings()
                .optional(() -> TomlDocument.parse(now.path(), Diagnostic.Kind.ASSET, text))
                .orElse(null);
        if (document == null) return quoted(text);
        if (now.kind().isText()) {
            // A newer format may hold references that this release does not know of.
            TomlNode version = document.root().get("format_version");
            if (version.exists() && version.value() instanceof TomlValue.Int(long number) && number > 1)
                document.root().checkFormatVersion(false);
        }
        TomlEditor editor = document.edit();
        document.root().eachText(node -> {
            String key = node.key().substring(node.key().lastIndexOf('.') + 1);
            Optional<String> moved = References.hasScheme(node.text()) || !pathKeys.contains(key)
                    ? absolute(node.text())
                    : relative(was, now, node.text());
            moved.ifPresent(path -> editor.set(node.path(), TomlValue.of(path)));
        });
        return editor.text();
    }

    private Optional<String> absolute(String written) {
        Optional<String> moved = relocation.apply(written);
        if (moved.isPresent()) count(ResPath.tryOf(written));
        return moved;
    }

    private void count(Optional<ResPath> target) {
        total++;
        target.ifPresent(path -> counts.merge(path, 1, Integer::sum));
    }

    /** A relative path stays one while its file is in or below the folder of the file that names it. */
    private Optional<String> relative(ResPath was, ResPath now, String written) {
        Optional<ResPath> target = new Findings().optional(() -> was.resolve(written));
        if (target.isEmpty()) return Optional.empty();
        Optional<ResPath> moved = relocation.apply(target.get().toString()).map(ResPath::of);
        if (moved.isEmpty() && !before.contains(target.get())) return Optional.empty();
        ResPath wanted = moved.orElse(target.get());
        if (new Findings().optional(() -> now.resolve(written)).equals(Optional.of(wanted))) return Optional.empty();
        count(target);
        String folder = now.folder().isEmpty() ? "" : now.folder() + "/";
        return Optional.of(
                wanted.path().startsWith(folder) ? wanted.path().substring(folder.length()) : wanted.toString());
    }

    /** For a file that does not parse: every path between quotes, as Pite does. */
    private String quoted(String text) {
        return QUOTED.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(absolute(match.group())
                        .map(path -> path.replace(
                                text.substring(match.start() - 1, match.start()),
                                "\\u00" + Integer.toHexString(text.charAt(match.start() - 1))))
                        .orElse(match.group())));
    }

    private String python(ResPath was, ResPath now, String text) {
        Script script;
        try {
            script = PythonCompiler.parse(text);
        } catch (dev.pitelier.compiler.syntax.ProblemException halfTyped) {
            return quoted(text);
        }
        List<Integer> lines = lineStarts(text);
        Set<Span> inFormat = new HashSet<>();
        List<Splice> splices = new ArrayList<>(
                imports.splices(was, now, text, script, span -> lines.get(span.line() - 1) + span.column()));
        total += splices.size();
        for (Expr node : script.all(Expr.class)) {
            if (node instanceof Expr.FString format) format.parts().forEach(part -> inFormat.add(part.span()));
            Expr first = node instanceof Expr.FString format && !format.parts().isEmpty()
                    ? format.parts().getFirst()
                    : node;
            if (!(first instanceof Expr.Str literal) || (node instanceof Expr.Str && inFormat.contains(node.span())))
                continue;
            Span span = node.span();
            absolute(literal.value())
                    .ifPresent(moved -> splices.add(respell(
                            text,
                            lines.get(span.line() - 1) + span.column(),
                            lines.get(span.endLine() - 1) + span.endColumn(),
                            literal.value(),
                            moved,
                            node)));
        }
        splices.sort(Comparator.comparingInt(Splice::start));
        return Splice.apply(text, splices);
    }

    /** Where each line starts, as the compiler counts lines and columns. */
    static List<Integer> lineStarts(String text) {
        List<Integer> lines = new ArrayList<>(List.of(text.startsWith("\uFEFF") ? 1 : 0));
        Pattern.compile("\r\n|\r|\n").matcher(text).results().forEach(end -> lines.add(end.end()));
        return lines;
    }

    /** Changes the path between the author's own quotes. Only a literal in pieces or with escapes is written anew. */
    private static Splice respell(String text, int start, int end, String old, String moved, Expr node) {
        String source = text.substring(start, end);
        String opening = source.split("['\"]", 2)[0].toLowerCase(Locale.ROOT);
        String quote = source.substring(opening.length(), opening.length() + 1);
        String escaped = moved.replace(quote, "\\" + quote);
        if (node instanceof Expr.FString) escaped = escaped.replace("{", "{{").replace("}", "}}");
        int at = source.indexOf(old);
        if (at >= 0 && !(opening.contains("r") && moved.contains(quote)))
            return new Splice(start + at, start + at + old.length(), escaped);
        if (node instanceof Expr.Str) return new Splice(start, end, quote + escaped + quote);
        throw new ProblemException(
                Diagnostic.Kind.SCRIPT,
                Location.PROJECT,
                "the f-string " + source + " cannot be rewritten, so nothing was moved",
                "Write its path in one piece, with no escapes.");
    }
}
