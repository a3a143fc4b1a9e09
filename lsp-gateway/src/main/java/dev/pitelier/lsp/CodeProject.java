package dev.pitelier.lsp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One project's Python files, and the questions that can be asked about them. These methods are the whole of the
 * protocol that gets through, and they name files only by their paths in the project. All may throw
 * {@link Unavailable}.
 */
public final class CodeProject implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CodeProject.class);

    /** Pyright checks the files that are open. Past this many, a file is opened by the first question about it. */
    private static final int MAX_CHECKED_FILES = 300;

    private final LanguageGateway gateway;
    private final Mirror mirror;
    private final Answers answers;
    private final Consumer<List<Finding>> listener;
    private final Map<String, List<Finding>> findings = new ConcurrentSkipListMap<>();
    private volatile Map<String, String> saved = Map.of();
    private volatile List<CompletionItem> lastSuggestions = List.of();

    /** The text that the process has for each open file: the saved one, or that of the last cursor in it. */
    private final Map<String, String> open = new HashMap<>();

    private @Nullable PyrightProcess joined;
    private int version;
    private boolean wasSeated;
    private boolean closed;

    CodeProject(LanguageGateway gateway, Mirror mirror, Dialect dialect, Consumer<List<Finding>> listener) {
        this.gateway = gateway;
        this.mirror = mirror;
        this.answers = new Answers(mirror, dialect);
        this.listener = listener;
    }

    /** Gives the project's Python files, all of them, by path. */
    public synchronized void update(Map<String, String> sources) throws IOException {
        if (closed) {
            return;
        }
        Map<String, String> before = saved;
        var events = new ArrayList<FileEvent>();
        for (String path : before.keySet()) {
            if (!sources.containsKey(path)) {
                mirror.delete(path);
                events.add(new FileEvent(mirror.uri(path), FileChangeType.Deleted));
            }
        }
        var changed = new ArrayList<String>();
        for (var source : sources.entrySet()) {
            String path = source.getKey();
            if (!source.getValue().equals(before.get(path))) {
                mirror.write(path, source.getValue());
                changed.add(path);
                if (!open.containsKey(path)) {
                    events.add(new FileEvent(
                            mirror.uri(path),
                            before.containsKey(path) ? FileChangeType.Changed : FileChangeType.Created));
                }
            }
        }
        saved = Map.copyOf(sources);
        if (findings.keySet().retainAll(sources.keySet())) {
            report();
        }
        if (!gateway.hasRoomFor(this)) {
            // Only a question is worth another project's seat.
            return;
        }
        try {
            PyrightProcess earlier = joined;
            PyrightProcess process = join();
            List.copyOf(open.keySet()).stream()
                    .filter(path -> !sources.containsKey(path))
                    .forEach(path -> closeFile(process, path));
            if (process == earlier && !events.isEmpty()) {
                announce(process, events);
            }
            changed.forEach(path -> check(process, path));
        } catch (JsonRpcException e) {
            throw new Unavailable("Pyright has stopped, and is being started again.", e);
        }
    }

    public List<Suggestion> complete(Cursor cursor) {
        var reply = ask(cursor, server -> server.completion(new CompletionParams(id(cursor), position(cursor))));
        List<CompletionItem> items = reply == null
                ? List.of()
                : reply.isLeft() ? reply.getLeft() : reply.getRight().getItems();
        lastSuggestions = items;
        return answers.suggestions(items, cursor, saved.keySet());
    }

    /** The signature and documentation of one of the last suggestions, as plain text. */
    public Optional<String> describe(Cursor cursor, String label) {
        return lastSuggestions.stream()
                .filter(item -> item.getLabel().equals(label))
                .findFirst()
                .flatMap(item -> answers.description(ask(cursor, server -> server.resolveCompletionItem(item))));
    }

    /** The type and documentation of the name at the cursor, as plain text. */
    public Optional<String> hover(Cursor cursor) {
        return answers.hover(ask(cursor, server -> server.hover(new HoverParams(id(cursor), position(cursor)))));
    }

    public Optional<Signature> signature(Cursor cursor) {
        return answers.signature(
                ask(cursor, server -> server.signatureHelp(new SignatureHelpParams(id(cursor), position(cursor)))));
    }

    /** Where the name at the cursor is defined, if that is in the project. */
    public List<Span> definitions(Cursor cursor) {
        var reply = ask(cursor, server -> server.definition(new DefinitionParams(id(cursor), position(cursor))));
        return answers.spans(reply == null ? null : reply.getLeft());
    }

    public List<Span> references(Cursor cursor) {
        return answers.spans(ask(
                cursor,
                server -> server.references(
                        new ReferenceParams(id(cursor), position(cursor), new ReferenceContext(true)))));
    }

    /** The edits that rename the name at the cursor, against the files last given to {@link #update}. */
    public List<Replacement> rename(Cursor cursor, String newName) {
        return answers.replacements(ask(cursor, server -> {
            PyrightProcess process = join();
            List.copyOf(open.keySet()).forEach(path -> check(process, path));
            return server.rename(new RenameParams(id(cursor), position(cursor), newName));
        }));
    }

    private <T> @Nullable T ask(Cursor cursor, Function<TextDocumentService, CompletableFuture<T>> question) {
        PyrightProcess process;
        CompletableFuture<T> answer;
        synchronized (this) {
            if (closed || !saved.containsKey(cursor.path())) {
                return null;
            }
            try {
                process = join();
                show(process, cursor.path(), cursor.text());
                answer = question.apply(process.server().getTextDocumentService());
            } catch (JsonRpcException e) {
                throw new Unavailable("Pyright has stopped, and is being started again.", e);
            }
        }
        return process.await(answer);
    }

    /** Gets a seat, and tells the process about the project if it is new to it. */
    private PyrightProcess join() {
        PyrightProcess process = gateway.seat(this);
        PyrightProcess earlier = joined;
        if (process != earlier) {
            if (earlier != null) {
                leave(earlier);
            }
            joined = process;
            var paths = new TreeSet<>(saved.keySet());
            // A file that Pyright meets as an import before it is opened counts as a library's, which renames skip.
            for (String path : paths) {
                if (isChecked(path)) {
                    show(process, path, "");
                }
            }
            paths.forEach(path -> check(process, path));
            // This makes Pyright read every project again, so it is left out where opening the files has said it all.
            if (wasSeated || open.size() < saved.size()) {
                announce(
                        process,
                        saved.keySet().stream()
                                .limit(1)
                                .map(path -> new FileEvent(mirror.uri(path), FileChangeType.Created))
                                .toList());
            }
            wasSeated = true;
        }
        return process;
    }

    synchronized void rejoin() {
        try {
            if (!closed) {
                join();
            }
        } catch (Unavailable | JsonRpcException e) {
            LOG.warn("Pyright could not be started again: {}", e.getMessage());
        }
    }

    /** Frees what a process holds for this project. */
    synchronized void leave(PyrightProcess process) {
        if (joined != process) {
            return;
        }
        joined = null;
        try {
            if (process.isAlive()) {
                List.copyOf(open.keySet()).forEach(path -> closeFile(process, path));
            }
        } catch (JsonRpcException e) {
            LOG.debug("Pyright ended before it was left", e);
        }
        open.clear();
    }

    private void check(PyrightProcess process, String path) {
        String text = saved.get(path);
        if (text != null && isChecked(path)) {
            show(process, path, text);
        }
    }

    private boolean isChecked(String path) {
        return open.containsKey(path) || (open.size() < MAX_CHECKED_FILES && !path.startsWith("vendor/"));
    }

    private void show(PyrightProcess process, String path, String text) {
        String shown = open.put(path, text);
        TextDocumentService server = process.server().getTextDocumentService();
        if (shown == null) {
            server.didOpen(new DidOpenTextDocumentParams(
                    new TextDocumentItem(mirror.uri(path), "python", ++version, Mirror.confine(text))));
        } else if (!shown.equals(text)) {
            server.didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(mirror.uri(path), ++version),
                    List.of(new TextDocumentContentChangeEvent(Mirror.confine(text)))));
        }
    }

    private void closeFile(PyrightProcess process, String path) {
        open.remove(path);
        process.server()
                .getTextDocumentService()
                .didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(mirror.uri(path))));
    }

    private static void announce(PyrightProcess process, List<FileEvent> events) {
        process.server().getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(events));
    }

    /** Runs on the thread that reads from Pyright, so it takes no lock. */
    void hear(PublishDiagnosticsParams diagnostics) {
        mirror.path(diagnostics.getUri()).filter(saved::containsKey).ifPresent(path -> {
            List<Finding> found = answers.findings(path, diagnostics.getDiagnostics());
            if (!found.equals(Objects.requireNonNullElse(findings.put(path, found), List.of()))) {
                report();
            }
        });
    }

    private void report() {
        listener.accept(findings.values().stream().flatMap(List::stream).toList());
    }

    private TextDocumentIdentifier id(Cursor cursor) {
        return new TextDocumentIdentifier(mirror.uri(cursor.path()));
    }

    private static Position position(Cursor cursor) {
        return new Position(Math.max(0, cursor.line()), Math.max(0, cursor.character()));
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (joined != null) {
            leave(joined);
        }
        gateway.release(this);
        try {
            mirror.discard();
        } catch (IOException e) {
            LOG.warn("Could not delete a project's mirror: {}", e.toString());
        }
    }
}
