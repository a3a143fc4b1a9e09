package dev.pitelier.ide.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.ide.rules.Refusal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/**
 * What one operation changed, which is also what undo needs to take it back.
 *
 * @param gesture when not empty, joins this to the step before it if that has the same
 * @param folders those that were made (true) or removed (false), sorted
 */
record Step(String label, String gesture, List<FileChange> files, SortedMap<ResPath, Boolean> folders) {
    boolean isEmpty() {
        return files.isEmpty() && folders.isEmpty();
    }

    boolean isTextOnly() {
        return folders.isEmpty() && files.stream().allMatch(FileChange::isTextEdit);
    }

    /** What remembering this step holds on to: UTF-16 units of text in memory, and a picture's bytes on the disk. */
    long weight() {
        long text = files.stream()
                .flatMap(FileChange::contents)
                .filter(Content.Text.class::isInstance)
                .mapToLong(Content::size)
                .sum();
        long pictures = files.stream()
                .filter(FileChange::isRepaint)
                .mapToLong(change -> requireNonNull(change.before()).content().size())
                .sum();
        // One large upload must not push out all the steps before it.
        return text + Math.min(pictures, Limits.DRAWN_PIXELS);
    }

    /** This and the next step as one, if they are one gesture on one file that nothing else has touched between. */
    Optional<Step> joinedWith(Step next) {
        if (gesture.isEmpty()
                || !gesture.equals(next.gesture)
                || files.size() != 1
                || next.files.size() != 1
                || !isTextOnly()
                || !next.isTextOnly()) {
            return Optional.empty();
        }
        FileChange first = files.getFirst();
        FileChange last = next.files.getFirst();
        return Objects.equals(first.after(), last.before())
                ? Optional.of(new Step(
                        label, gesture, List.of(new FileChange(first.id(), first.before(), last.after())), folders))
                : Optional.empty();
    }

    /** Takes this step back, and keeps whatever has been done to its files since. */
    void revert(Draft draft) {
        var homeless = new LinkedHashMap<DocumentId, FileChange.State>();
        Set<ResPath> redrawn = redrawnSince(draft);
        for (FileChange change : files) {
            FileChange.State before = change.before();
            FileChange.State after = change.after();
            ResPath now = draft.pathOf(change.id()).orElse(null);
            if (!redrawn.isEmpty() && ResPath.ASSET_MANIFEST.equals(now)) {
                continue;
            }
            if (now == null) {
                if (before != null && after != null) {
                    throw conflict(after.path(), "has been deleted since");
                }
                if (before != null) {
                    homeless.put(change.id(), before);
                }
            } else if (before == null) {
                requireUnchanged(draft, now, requireNonNull(after));
                draft.delete(now);
            } else if (after != null) {
                revertContent(draft, now, before, after);
                if (!before.path().equals(after.path())) {
                    homeless.put(
                            change.id(),
                            new FileChange.State(before.path(), draft.state(now).content()));
                    draft.delete(now);
                }
            }
        }
        // All leave before any arrives, since two may have swapped names or changed only their letter case.
        folders.reversed().forEach((folder, made) -> {
            if (made) {
                draft.removeFolderIfEmpty(folder);
            }
        });
        folders.forEach((folder, made) -> {
            if (!made) {
                draft.createFolder(folder);
            }
        });
        homeless.forEach((id, state) -> draft.place(id, state.path(), state.content()));
        if (!redrawn.isEmpty()) {
            Registry.noteWritten(draft, redrawn);
        }
    }

    /** This step's pictures that have changed again. Their hashes in the manifest cannot be merged, only made anew. */
    private Set<ResPath> redrawnSince(Draft draft) {
        return files.stream()
                .filter(FileChange::isRepaint)
                .flatMap(change -> draft
                        .pathOf(change.id())
                        .filter(now -> !draft.state(now)
                                .content()
                                .equals(requireNonNull(change.after()).content()))
                        .stream())
                .collect(Collectors.toSet());
    }

    /** A file that this step made goes when it is taken back, and must not take later work along. */
    private void requireUnchanged(Draft draft, ResPath now, FileChange.State made) {
        if (!now.equals(ResPath.ASSET_MANIFEST)
                && !draft.state(now).content().equals(made.content())
                && !Arrays.equals(draft.read(now), draft.read(now, made.content()))) {
            throw conflict(now, "has been changed since");
        }
    }

    private void revertContent(Draft draft, ResPath now, FileChange.State before, FileChange.State after) {
        if (before.content().equals(after.content())) {
            return;
        }
        Optional<String> was = draft.decode(before);
        Optional<String> became = draft.decode(after);
        if (was.isPresent() && became.isPresent()) {
            String current = draft.text(now);
            String merged = TextMerge.of(now, became.get(), current, was.get())
                    .orElseThrow(() -> conflict(now, "has been changed in the same place since"));

            draft.writeText(now, merged);
        } else if (draft.state(now).content().equals(after.content())) {
            draft.put(now, before.content());
        } else if (!PixelMerge.revert(draft, now, before.content(), after.content())) {
            throw conflict(now, "has been replaced since");
        }
    }

    private Refusal conflict(ResPath path, String reason) {
        return Refusal.invalid("\"" + label + "\" cannot be taken back: " + path.path() + " " + reason + ".");
    }
}
