package dev.pitelier.server.code;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.live.Workspace;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.problems.Problems;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Splice;
import dev.pitelier.lsp.CodeProject;
import dev.pitelier.lsp.Cursor;
import dev.pitelier.lsp.Finding;
import dev.pitelier.lsp.Replacement;
import dev.pitelier.lsp.Span;
import dev.pitelier.lsp.Unavailable;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps Pyright's view of one branch up to date, and answers its editors' questions. */
public final class CodeHelp implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CodeHelp.class);
    private static final String SOURCE = "Pyright";
    private static final int MAX_PLACES = 500;
    private static final int MAX_EXCERPT_LENGTH = 160;
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Set<String> KEYWORDS = Set.of(
            ("False None True and as assert async await break class continue def del elif else except finally for"
                            + " from global if import in is lambda nonlocal not or pass raise return try while with yield")
                    .split(" "));

    /** A place in a file, counted from 1, with its line's text. */
    record Usage(String path, int line, int column, String excerpt) {}

    private record Source(String stamp, String text) {}

    private final Languages languages;
    private final Workspace workspace;
    private final Problems problems;
    private final Runnable stopListening;
    private Map<String, Source> sources = Map.of();
    private @Nullable CodeProject project;
    private boolean closed;

    CodeHelp(Languages languages, Workspace workspace, Problems problems) {
        this.languages = languages;
        this.workspace = workspace;
        this.problems = problems;
        var updates = new Debouncer(languages::checkingPause, () -> {
            try {
                update(workspace.files());
            } catch (Refusal | Unavailable off) {
                LOG.debug("Pyright is not following a project", off);
            }
        });
        stopListening = workspace.listen(change -> {
            if (change.paths().stream().anyMatch(CodeHelp::isPython)) {
                updates.request();
            }
        });
        updates.request();
    }

    private static boolean isPython(ResPath path) {
        return path.path().endsWith(".py") || path.path().endsWith(".pyi");
    }

    private synchronized CodeProject update(Snapshot files) {
        if (closed) {
            throw Refusal.notFound("The project has been closed.");
        }
        try {
            if (project == null) {
                project = languages
                        .gateway()
                        .open(findings -> problems.report(
                                SOURCE, findings.stream().map(CodeHelp::problem).toList()));
            }
            var now = new HashMap<String, Source>();
            for (ResPath path : files.list()) {
                if (isPython(path) && files.size(path) <= Limits.SCRIPT_BYTES) {
                    Source known = sources.get(path.path());
                    now.put(
                            path.path(),
                            known != null && known.stamp.equals(files.stamp(path))
                                    ? known
                                    : new Source(
                                            files.stamp(path),
                                            EditorText.shown(
                                                    files.editableText(path).orElse(""))));
                }
            }
            sources = now;
            project.update(now.entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, source -> source.getValue().text)));
            return project;
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
    }

    /** As it was last updated, if it knows the file: a question carries its own text, and must not wait for the rest. */
    private synchronized CodeProject projectWith(String path) {
        return project != null && sources.containsKey(path) ? project : update(workspace.files());
    }

    private static Problem problem(Finding finding) {
        Span span = finding.span();
        int length = span.endLine() == span.line() ? span.endCharacter() - span.character() : 1;
        return new Problem(
                finding.error() ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
                SOURCE,
                new Location(span.path(), null, span.line() + 1, span.character() + 1, length),
                finding.message(),
                "");
    }

    /** @throws Refusal if Pyright is missing, or a rename cannot be done */
    public @Nullable Object answer(EditorSession session, Question question, Cursor cursor, String argument) {
        if (cursor.text().length() > Limits.SCRIPT_BYTES) {
            throw Refusal.tooLarge(
                    "This script is past the limit of " + Limits.SCRIPT_BYTES / Limits.MEGABYTE + " MB.");
        }
        String path = cursor.path();
        try {
            return switch (question) {
                case STATUS -> {
                    projectWith(path);
                    yield null;
                }
                case NAMES -> ProjectNames.suggest(session, cursor, argument);
                case COMPLETE -> projectWith(path).complete(cursor);
                case DESCRIBE -> projectWith(path).describe(cursor, argument).orElse(null);
                case HOVER -> projectWith(path).hover(cursor).orElse(null);
                case SIGNATURE -> projectWith(path).signature(cursor).orElse(null);
                case DEFINITION -> usages(update(session.files()).definitions(cursor), session.files());
                case REFERENCES -> usages(update(session.files()).references(cursor), session.files());
                case RENAME -> rename(session, cursor, argument);
            };
        } catch (Unavailable e) {
            throw Refusal.notFound(String.valueOf(e.getMessage()));
        }
    }

    private static List<Usage> usages(List<Span> spans, Snapshot files) {
        return spans.stream()
                .limit(MAX_PLACES)
                .map(span -> {
                    String line = shown(files, span.path())
                            .lines()
                            .skip(span.line())
                            .findFirst()
                            .orElse("")
                            .strip();
                    return new Usage(
                            span.path(),
                            span.line() + 1,
                            span.character() + 1,
                            line.substring(0, Math.min(line.length(), MAX_EXCERPT_LENGTH)));
                })
                .toList();
    }

    private static String shown(Snapshot files, String path) {
        return EditorText.shown(files.editableText(new ResPath(path)).orElse(""));
    }

    /** One step of undo, across all files. Gives the number of places. */
    private int rename(EditorSession session, Cursor cursor, String name) {
        session.project().access().require(Access.EDITOR);
        if (!NAME.matcher(name).matches() || KEYWORDS.contains(name)) {
            throw Refusal.invalid(
                    "\"" + name
                            + "\" cannot be a name in Python. Use letters, digits and _, start with a letter, and avoid keywords.");
        }
        Snapshot seen = session.files();
        Refusal changed = new Refusal(Refusal.Reason.STALE, "Someone changed the code meanwhile. Rename again.");
        if (!shown(seen, cursor.path()).equals(cursor.text())) {
            throw changed;
        }
        List<Replacement> replacements = update(seen).rename(cursor, name);
        if (replacements.isEmpty()) {
            throw Refusal.invalid("This name cannot be renamed: it is not defined in your project.");
        }
        session.change(
                "Rename to " + name,
                draft -> replacements.stream()
                        .collect(Collectors.groupingBy(each -> each.span().path()))
                        .forEach((file, edits) -> {
                            var path = new ResPath(file);
                            String before = shown(seen, file);
                            if (!EditorText.shown(draft.text(path)).equals(before)) {
                                throw changed;
                            }
                            draft.writeText(path, EditorText.edit(draft.text(path), splices(before, edits)));
                        }));
        return replacements.size();
    }

    private static List<Splice> splices(String text, List<Replacement> edits) {
        int[] starts = IntStream.rangeClosed(0, text.length())
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
        return edits.stream()
                .map(edit -> new Splice(
                        starts[edit.span().line()] + edit.span().character(),
                        starts[edit.span().endLine()] + edit.span().endCharacter(),
                        edit.text()))
                .distinct()
                .sorted(Comparator.comparingInt(Splice::from))
                .toList();
    }

    @Override
    public synchronized void close() {
        closed = true;
        stopListening.run();
        if (project != null) {
            project.close();
        }
    }
}
