package dev.pitelier.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertReplaceEdit;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Turns Pyright's replies into our own records, and leaves out whatever lies outside the project or the engine. */
final class Answers {
    /** A line in which the next thing is the name of a top-level module. */
    private static final Pattern MODULE_EXPECTED = Pattern.compile(
            "(?:^|[;:])\\s*(?:from\\s+|import\\s+(?:[^,]*,\\s*)*+)\\w*$", Pattern.UNICODE_CHARACTER_CLASS);

    private static final int MAX_FINDINGS_PER_FILE = 200;

    private final Mirror mirror;
    private final Dialect dialect;

    Answers(Mirror mirror, Dialect dialect) {
        this.mirror = mirror;
        this.dialect = dialect;
    }

    List<Suggestion> suggestions(List<CompletionItem> items, Cursor cursor, Set<String> paths) {
        String line = cursor.text()
                .lines()
                .skip(Math.max(0, cursor.line()))
                .findFirst()
                .orElse("");
        if (MODULE_EXPECTED
                .matcher(line.substring(0, Math.clamp(cursor.character(), 0, line.length())))
                .find()) {
            return importable(cursor.path(), paths, items).stream()
                    .map(name -> new Suggestion(name, "module", name, name))
                    .toList();
        }
        return items.stream()
                .filter(item -> item.getTextEdit() == null || item.getKind() != CompletionItemKind.Constant)
                .map(item -> new Suggestion(
                        item.getLabel(),
                        String.valueOf(item.getKind()).toLowerCase(Locale.ROOT),
                        item.getTextEdit() == null
                                ? item.getLabel()
                                : item.getTextEdit().map(TextEdit::getNewText, InsertReplaceEdit::getNewText),
                        Objects.requireNonNullElse(item.getSortText(), item.getLabel())))
                .toList();
    }

    /** Pyright would offer all of CPython's library. A script has ours, and the modules on its own search path. */
    private Set<String> importable(String from, Set<String> paths, List<CompletionItem> offered) {
        var names = new TreeSet<String>();
        offered.stream().map(CompletionItem::getLabel).filter(dialect.modules()).forEach(names::add);
        names.addAll(dialect.stubs().keySet());
        for (String folder : List.of(from.substring(0, from.lastIndexOf('/') + 1), "vendor/", "plugins/")) {
            paths.stream()
                    .filter(path -> path.startsWith(folder) && !path.equals(from))
                    .map(path -> path.substring(folder.length()).replaceFirst("[/.].*", ""))
                    .forEach(names::add);
        }
        names.removeIf(name -> name.isEmpty() || name.startsWith("_") || name.contains("."));
        return names;
    }

    Optional<String> description(@Nullable CompletionItem item) {
        return item == null ? Optional.empty() : nonBlank(plain(item.getDocumentation()));
    }

    Optional<String> hover(@Nullable Hover hover) {
        return hover == null || !hover.getContents().isRight()
                ? Optional.empty()
                : nonBlank(hover.getContents().getRight().getValue());
    }

    Optional<Signature> signature(@Nullable SignatureHelp help) {
        if (help == null || help.getSignatures().isEmpty()) {
            return Optional.empty();
        }
        int chosen = Math.clamp(
                Objects.requireNonNullElse(help.getActiveSignature(), 0),
                0,
                help.getSignatures().size() - 1);
        SignatureInformation signature = help.getSignatures().get(chosen);
        Integer active =
                signature.getActiveParameter() != null ? signature.getActiveParameter() : help.getActiveParameter();
        List<ParameterInformation> parameters = Objects.requireNonNullElse(signature.getParameters(), List.of());
        int from = 0;
        int to = 0;
        if (active != null
                && active >= 0
                && active < parameters.size()
                && parameters.get(active).getLabel().isRight()) {
            from = parameters.get(active).getLabel().getRight().getFirst();
            to = parameters.get(active).getLabel().getRight().getSecond();
        }
        return Optional.of(new Signature(signature.getLabel(), from, to, plain(signature.getDocumentation())));
    }

    List<Span> spans(@Nullable List<? extends Location> locations) {
        return locations == null
                ? List.of()
                : locations.stream()
                        .flatMap(location ->
                                mirror.path(location.getUri()).map(path -> Span.of(path, location.getRange())).stream())
                        .toList();
    }

    List<Replacement> replacements(@Nullable WorkspaceEdit edit) {
        var replacements = new ArrayList<Replacement>();
        if (edit != null && edit.getDocumentChanges() != null) {
            edit.getDocumentChanges().stream()
                    .filter(Either::isLeft)
                    .map(Either::getLeft)
                    .forEach(change -> collect(
                            change.getTextDocument().getUri(),
                            change.getEdits().stream()
                                    .filter(Either::isLeft)
                                    .map(Either::getLeft)
                                    .toList(),
                            replacements));
        } else if (edit != null && edit.getChanges() != null) {
            edit.getChanges().forEach((uri, edits) -> collect(uri, edits, replacements));
        }
        return replacements;
    }

    private void collect(String uri, List<TextEdit> edits, List<Replacement> into) {
        mirror.path(uri)
                .ifPresent(path -> edits.forEach(
                        edit -> into.add(new Replacement(Span.of(path, edit.getRange()), edit.getNewText()))));
    }

    List<Finding> findings(String path, List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(found -> found.getSeverity() == DiagnosticSeverity.Error
                        || found.getSeverity() == DiagnosticSeverity.Warning)
                .limit(MAX_FINDINGS_PER_FILE)
                .map(found -> new Finding(
                        Span.of(path, found.getRange()),
                        found.getSeverity() == DiagnosticSeverity.Error,
                        mirror.scrub(plain(found.getMessage())).replace('\u00a0', ' ')))
                .toList();
    }

    private Optional<String> nonBlank(String text) {
        return Optional.of(mirror.scrub(text).strip()).filter(stripped -> !stripped.isEmpty());
    }

    private static String plain(@Nullable Either<String, MarkupContent> text) {
        return text == null
                ? ""
                : text.isLeft() ? text.getLeft() : text.getRight().getValue();
    }
}
