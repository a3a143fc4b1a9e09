package dev.pitelier.server.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Document;
import dev.pitelier.ide.live.DocumentId;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Splice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The text files that one connection has open, and what it is told of them. */
final class Followed {
    private static final int MAX_DOCUMENTS = 500;

    private final EditorSession session;
    private final Wire wire;
    private final String client;
    private final Map<DocumentId, ResPath> paths = new ConcurrentHashMap<>();

    Followed(EditorSession session, Wire wire, String client) {
        this.session = session;
        this.wire = wire;
        this.client = client;
    }

    void open(Incoming.Open request) {
        if (paths.size() >= MAX_DOCUMENTS) {
            throw Refusal.tooLarge("One page may have " + MAX_DOCUMENTS + " files open. Close some.");
        }
        ResPath asked = requireNonNull(request.path());
        Function<Snapshot, ResPath> path = files ->
                Optional.ofNullable(request.document()).flatMap(files::pathOf).orElse(asked);
        Incoming.Known known = request.known();
        if (known == null) {
            session.openDocument(path, document -> answer(request, document, Optional.empty()));
        } else {
            session.reopenDocument(
                    path, known.version(), known.hash(), (document, missed) -> answer(request, document, missed));
        }
    }

    private void answer(Incoming.Open request, Document document, Optional<List<Revision>> missed) {
        paths.put(document.id(), document.path());
        wire.send(new Outgoing.Opened(
                request.handle(),
                document.id(),
                document.path().path(),
                document.version(),
                missed.map(this::asHeard).orElse(null),
                missed.isPresent()
                        ? List.of()
                        : Splice.between(
                                Objects.requireNonNullElse(request.base(), ""), EditorText.shown(document.text()))));
    }

    private List<Outgoing.Missed> asHeard(List<Revision> revisions) {
        return revisions.stream()
                .map(revision -> new Outgoing.Missed(
                        revision.splices(), revision.client().equals(client)))
                .toList();
    }

    void close(DocumentId document) {
        paths.remove(document);
    }

    void hear(Change change) {
        boolean own = change.typed()
                && change.origin().client().equals(client)
                && change.origin().account().equals(session.account().id());
        for (Change.Edit edit : change.edits()) {
            if (paths.containsKey(edit.document().id())) {
                wire.send(new Outgoing.Edited(
                        edit.document().id(), edit.document().version(), edit.splices(), own));
            }
        }
        if (change.listChanged()) {
            paths.forEach((id, path) -> follow(id, path, change.files()));
            wire.send(new Outgoing.Listed());
        }
    }

    private void follow(DocumentId id, ResPath was, Snapshot files) {
        ResPath now = files.pathOf(id).filter(files.documents()::containsKey).orElse(null);
        if (now == null) {
            paths.remove(id);
            wire.send(new Outgoing.Gone(id));
        } else if (!now.equals(was)) {
            paths.put(id, now);
            wire.send(new Outgoing.Moved(id, now.path()));
        }
    }
}
