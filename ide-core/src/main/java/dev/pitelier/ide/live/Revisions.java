package dev.pitelier.ide.live;

import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Rebase;
import dev.pitelier.ide.text.Splice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The latest changes to a branch's documents. Typing that crossed them on the network is moved past them, and an editor
 * that was away is told them one by one: comparing two texts cannot say which characters are the same ones.
 */
final class Revisions {
    private static final int KEPT_CHANGES = 5_000;
    private static final int KEPT_CHARACTERS = 1 << 20;

    private final Deque<Revision> kept = new ArrayDeque<>();
    private long weight;

    /** Keeps what a change did to documents, and gives that. */
    List<Revision> note(Snapshot before, Change change) {
        var noted = new ArrayList<Revision>();
        for (Change.Edit edit : change.edits()) {
            Document now = edit.document();
            before.pathOf(now.id()).map(before.documents()::get).ifPresent(was -> {
                String text = EditorText.shown(was.text());
                noted.add(new Revision(
                        now.id().value(),
                        was.version(),
                        now.version(),
                        text.length(),
                        text.hashCode(),
                        hashOf(now),
                        change.typed() ? change.origin().client() : "",
                        edit.splices()));
            });
        }
        addAll(noted);
        return noted;
    }

    void addAll(List<Revision> revisions) {
        kept.addAll(revisions);
        weight += revisions.stream().mapToLong(Revisions::weightOf).sum();
        while (kept.size() > KEPT_CHANGES || weight > KEPT_CHARACTERS) {
            weight -= weightOf(kept.removeFirst());
        }
    }

    /** Forgets the changes that could not be saved. */
    void dropAfter(long version) {
        while (!kept.isEmpty() && kept.getLast().to() > version) {
            weight -= weightOf(kept.removeLast());
        }
    }

    List<Revision> all() {
        return List.copyOf(kept);
    }

    /** The same typing against the document's present version, or as it came if it needs no move or is too old for one. */
    Operation.Typing rebase(Operation.Typing typing, Snapshot now) {
        List<Revision> crossed = after(typing.document(), typing.version());
        Document document =
                now.pathOf(typing.document()).map(now.documents()::get).orElse(null);
        if (document == null || crossed.isEmpty() || crossed.getFirst().from() != typing.version()) {
            return typing;
        }
        List<Splice> splices = typing.changes();
        Splice.check(splices, crossed.getFirst().length());
        for (Revision revision : crossed) {
            splices = Rebase.over(splices, revision.splices());
        }
        return new Operation.Typing(typing.document(), document.version(), splices);
    }

    /** The changes from an editor's text to the document's. Nothing if one is too old, or was made behind our back. */
    Optional<List<Revision>> leadingTo(Document document, long version, int hash) {
        List<Revision> missed = after(document.id(), version);
        int reached = hash;
        for (Revision revision : missed) {
            if (revision.before() != reached) {
                return Optional.empty();
            }
            reached = revision.after();
        }
        return reached == hashOf(document) ? Optional.of(missed) : Optional.empty();
    }

    private List<Revision> after(DocumentId document, long version) {
        return kept.reversed().stream()
                .takeWhile(revision -> revision.to() > version)
                .filter(revision -> revision.document().equals(document.value()))
                .toList()
                .reversed();
    }

    private static int hashOf(Document document) {
        return EditorText.shown(document.text()).hashCode();
    }

    /** A splice costs about as much to keep as this many characters, beside those that it inserts. */
    private static long weightOf(Revision revision) {
        return revision.splices().stream()
                .mapToLong(splice -> 32 + splice.insert().length())
                .sum();
    }
}
