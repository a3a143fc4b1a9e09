package dev.pitelier.ide.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.EditorText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds what other programs have done to the working folder. Used on the writer's thread only. */
final class OutsideChanges {
    /** A file that was changed there while an edit of ours was on its way to it. */
    record Clash(ResPath path, String base, String theirs) {
        void settle(Draft draft) {
            String ours = draft.text(path);
            Optional<String> merged = TextMerge.of(path, base, ours, theirs);
            draft.writeText(path, merged.orElse(theirs));
            if (merged.isEmpty()) {
                draft.rescue(path, ours);
            }
        }
    }

    private final Transition transition;
    private final List<Clash> clashes = new ArrayList<>();

    /** @param ids the id for a file that is new to us, if no other file has it */
    OutsideChanges(Snapshot known, WorkingFolder folder, Function<ResPath, DocumentId> ids) throws IOException {
        transition = new Transition(known);
        WorkingFolder.Listing listing = folder.list();
        Set<DocumentId> taken = new HashSet<>();
        for (ResPath path : known.list()) {
            taken.add(requireNonNull(known.entry(path)).id());
            if (!listing.files().containsKey(path) && !folder.isBehind(path)) {
                folder.forget(path);
                transition.delete(path);
            }
        }
        listing.files().forEach((path, stat) -> {
            // A file that recovery has just written has been seen, but is not known yet.
            if (!folder.see(path, stat) && (known.exists(path) || folder.isBehind(path))) {
                return;
            }
            if (folder.isBehind(path)) {
                folder.textOnDisk(path)
                        .ifPresent(base -> EditorText.decode(folder.files().read(path))
                                .ifPresent(theirs -> clashes.add(new Clash(path, base, theirs))));
                return;
            }
            Snapshot.Entry entry = known.entry(path);
            DocumentId id =
                    entry != null ? entry.id() : taken.add(ids.apply(path)) ? ids.apply(path) : DocumentId.fresh();
            transition.found(
                    path,
                    new Snapshot.Entry(
                            id, stat.size(), stat.size() + "@" + stat.modified() + "#" + known.revision(), null));
        });
        Stream.concat(known.folders().stream(), listing.folders().stream())
                .filter(path ->
                        known.folders().contains(path) != listing.folders().contains(path) && !folder.isBehind(path))
                .forEach(path -> transition.folder(path, listing.folders().contains(path)));
    }

    Optional<Change> change() {
        return transition.isEmpty() ? Optional.empty() : Optional.of(transition.finish(Origin.OUTSIDE, false));
    }

    List<Clash> clashes() {
        return clashes;
    }
}
