package dev.pitelier.ide.live;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Splice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out the snapshot that follows some changes to files, and what to tell listeners of them. */
final class Transition {
    private final Snapshot before;
    private final long revision;
    private final Snapshot.Builder next;
    private final List<Change.Edit> edits = new ArrayList<>();
    private final Set<ResPath> written = new TreeSet<>();
    private final Map<ResPath, ResPath> moved = new TreeMap<>();
    private final Set<ResPath> deleted = new TreeSet<>();
    private boolean listChanged;

    Transition(Snapshot before) {
        this.before = before;
        revision = before.revision() + 1;
        next = before.next(revision);
    }

    static Change of(Snapshot before, Step step, Map<DocumentId, List<Splice>> typing, Origin origin) {
        var transition = new Transition(before);
        step.files().stream().filter(change -> !change.isTextEdit()).forEach(transition::leave);
        step.files().forEach(change -> transition.arrive(change, typing.get(change.id())));
        step.folders().forEach(transition::folder);
        return transition.finish(origin, !typing.isEmpty());
    }

    private void leave(FileChange change) {
        if (change.before() != null && change.after() == null) {
            delete(change.before().path());
        } else if (change.before() != null) {
            next.remove(change.before().path());
        }
    }

    private void arrive(FileChange change, @Nullable List<Splice> typed) {
        FileChange.State was = change.before();
        FileChange.State now = change.after();
        if (now == null) {
            return;
        }
        if (was == null || !was.content().equals(now.content())) {
            written.add(now.path());
        }
        if (was != null && !was.path().equals(now.path())) {
            moved.put(was.path(), now.path());
        }
        listChanged |= was == null || moved.containsKey(was.path());
        next.put(now.path(), new Snapshot.Entry(change.id(), now.content().size(), "r" + revision, now.content()));
        Document open = was == null ? null : before.documents().get(was.path());
        if (now.content() instanceof Content.Text text) {
            update(open, change.id(), now.path(), text.text(), typed);
        } else if (open != null) {
            reload(open, now.path(), now.content());
        }
    }

    /** A file as another program left it. */
    void found(ResPath path, Snapshot.Entry entry) {
        written.add(path);
        listChanged |= !before.exists(path);
        next.remove(path);
        next.put(path, entry);
        Document open = before.documents().get(path);
        if (open != null) {
            reload(open, path, null);
        }
    }

    void delete(ResPath path) {
        next.remove(path);
        deleted.add(path);
        listChanged = true;
    }

    void folder(ResPath path, boolean exists) {
        next.folder(path, exists);
        listChanged = true;
    }

    private void reload(Document open, ResPath path, @Nullable Content content) {
        try {
            EditorText.decode(before.read(path, content)).ifPresent(text -> update(open, open.id(), path, text, null));
        } catch (ProblemException unreadable) {
            // Its editors learn that it is gone, from its having no document.
            listChanged = true;
        }
    }

    private void update(
            @Nullable Document open, DocumentId id, ResPath path, String text, @Nullable List<Splice> typed) {
        if (open != null && typed == null && open.text().equals(text)) {
            next.put(new Document(id, path, open.version(), text, open.typed()));
            return;
        }
        var document = new Document(id, path, revision, text, typed != null);
        next.put(document);
        if (open != null) {
            edits.add(new Change.Edit(
                    document,
                    typed != null ? typed : Splice.between(EditorText.shown(open.text()), EditorText.shown(text))));
        }
    }

    boolean isEmpty() {
        return !listChanged && written.isEmpty();
    }

    Change finish(Origin origin, boolean typed) {
        return new Change(next.build(), origin, typed, edits, written, moved, deleted, listChanged);
    }
}
