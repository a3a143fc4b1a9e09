package dev.pitelier.ide.live;

import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Rebase;
import dev.pitelier.ide.text.Splice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest changes to each open document, so that typing which crossed them on the network can be moved past them. */
final class Revisions {
    /** At ten people typing fast, about ten seconds' worth. An editor that is further behind is brought up to date first. */
    private static final int KEPT_CHANGES = 1_000;

    private static final int KEPT_CHARACTERS = 1 << 20;

    private record Revision(DocumentId document, long from, int lengthBefore, List<Splice> splices) {
        int weight() {
            return splices.stream().mapToInt(splice -> splice.insert().length()).sum();
        }
    }

    private final Deque<Revision> kept = new ArrayDeque<>();
    private long weight;

    void note(Snapshot before, Change change) {
        for (Change.Edit edit : change.edits()) {
            DocumentId id = edit.document().id();
            before.pathOf(id).map(before.documents()::get).ifPresent(was -> {
                kept.add(new Revision(
                        id, was.version(), EditorText.shown(was.text()).length(), edit.splices()));
                weight += kept.getLast().weight();
            });
        }
        while (kept.size() > KEPT_CHANGES || weight > KEPT_CHARACTERS) {
            weight -= kept.remove().weight();
        }
    }

    /** The same typing against the document's present version, or as it came if it needs no move or is too old for one. */
    Operation.Typing rebase(Operation.Typing typing, Snapshot now) {
        List<Splice> splices = null;
        for (Revision revision : kept) {
            if (!revision.document.equals(typing.document())) {
                continue;
            }
            if (splices == null && revision.from == typing.version()) {
                splices = typing.changes();
                Splice.check(splices, revision.lengthBefore);
            }
            splices = splices == null ? null : Rebase.over(splices, revision.splices);
        }
        Document document =
                now.pathOf(typing.document()).map(now.documents()::get).orElse(null);
        return splices == null || document == null
                ? typing
                : new Operation.Typing(typing.document(), document.version(), splices);
    }

    void clear() {
        kept.clear();
        weight = 0;
    }
}
