package dev.pitelier.ide.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.merge.Conflict;
import dev.pitelier.assets.merge.Merged;
import dev.pitelier.assets.merge.Merger;
import dev.pitelier.assets.merge.Side;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.ide.text.EditorText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/** Merges two trees. It follows moved files, and gives each file that both sides changed to the merge for its kind. */
final class TreeMerge {
    /** The tree has our side of each choice that is still open. */
    record Result(Tree tree, List<Choice> open) {}

    private final Repository repository;
    private final ObjectInserter objects;
    private final Map<String, Side> answers;
    private final List<Choice> open = new ArrayList<>();
    private final Set<ResPath> contested = new HashSet<>();

    TreeMerge(Repository repository, ObjectInserter objects, Map<String, Side> answers) {
        this.repository = repository;
        this.objects = objects;
        this.answers = answers;
    }

    Result merge(Tree baseTree, Tree ourTree, Tree theirTree) throws IOException {
        var base = new TreeMap<>(baseTree.entries());
        var ours = new TreeMap<>(ourTree.entries());
        var theirs = new TreeMap<>(theirTree.entries());
        if (!base.equals(ours)) {
            follow(Renames.between(repository, baseTree, ourTree), base, theirs);
            follow(Renames.between(repository, baseTree, theirTree), base, ours);
        }
        var paths = new TreeSet<>(ours.keySet());
        paths.addAll(theirs.keySet());
        var merged = new TreeMap<String, Tree.Entry>();
        for (String path : paths) {
            Tree.Entry entry = merge(path, base.get(path), ours.get(path), theirs.get(path));
            if (entry != null) {
                merged.put(path, entry);
            }
        }
        objects.flush();
        if (open.isEmpty() && !contested.isEmpty()) {
            refreshManifest(merged);
        }
        return new Result(new Tree(merged), open);
    }

    /** Makes one side's moves in the base and the other side too, so that the other's edits meet the moved file. */
    private static void follow(Map<String, String> moves, Map<String, Tree.Entry> base, Map<String, Tree.Entry> other) {
        moves.forEach((from, to) -> {
            if (base.containsKey(from) && other.containsKey(from) != other.containsKey(to)) {
                base.put(to, base.remove(from));
                if (other.containsKey(from)) {
                    other.put(to, other.remove(from));
                }
            }
        });
    }

    private Tree.@Nullable Entry merge(
            String path, Tree.@Nullable Entry base, Tree.@Nullable Entry ours, Tree.@Nullable Entry theirs)
            throws IOException {
        if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
            return ours;
        }
        if (Objects.equals(base, ours)) {
            return theirs;
        }
        String versions = Stream.of(ours, theirs)
                .map(entry -> entry == null ? "" : entry.id().name())
                .collect(Collectors.joining(" "));
        Optional<ResPath> file = ResPath.tryOf(path);
        Optional<String> baseText = base == null ? Optional.of("") : text(base);
        Optional<String> ourText = text(ours);
        Optional<String> theirText = text(theirs);
        if (ours != null
                && theirs != null
                && file.isPresent()
                && baseText.isPresent()
                && ourText.isPresent()
                && theirText.isPresent()) {
            String text = mergeText(
                    file.get(),
                    chosen -> Merger.merge(file.get(), baseText.get(), ourText.get(), theirText.get(), chosen),
                    versions);
            return new Tree.Entry(
                    objects.insert(Constants.OBJ_BLOB, text.getBytes(UTF_8)),
                    base != null && base.mode() == ours.mode() ? theirs.mode() : ours.mode());
        }
        file.ifPresent(contested::add);
        Choice choice = Choice.of(
                path, new Conflict(Merger.WHOLE_FILE, "The whole file", describe(ours), describe(theirs)), versions);
        if (!answers.containsKey(choice.key())) {
            open.add(choice);
        }
        return answers.get(choice.key()) == Side.THEIRS ? theirs : ours;
    }

    /** One answer can raise another question, so it merges until no more of them are answered. */
    private String mergeText(ResPath path, Function<Map<String, Side>, Merged> merger, String versions) {
        var chosen = new HashMap<String, Side>();
        while (true) {
            Merged merged = merger.apply(chosen);
            var unanswered = new ArrayList<Choice>();
            int answered = chosen.size();
            for (Conflict conflict : merged.conflicts()) {
                Choice choice = Choice.of(path.path(), conflict, versions);
                // The manifest follows from the files, so nobody is asked about it.
                Side side = path.equals(ResPath.ASSET_MANIFEST) ? Side.OURS : answers.get(choice.key());
                if (side == null) {
                    unanswered.add(choice);
                } else {
                    chosen.put(conflict.key(), side);
                    contested.add(path);
                }
            }
            if (chosen.size() == answered) {
                open.addAll(unanswered);
                return merged.text();
            }
        }
    }

    private void refreshManifest(SortedMap<String, Tree.Entry> merged) throws IOException {
        if (!merged.containsKey(ResPath.ASSET_MANIFEST.path())) {
            return;
        }
        var files = new StagedFiles(new TreeFiles(repository, new Tree(merged), ""));
        try {
            Registry.update(files, contested);
        } catch (ProblemException brokenBefore) {
            return;
        }
        merged.put(
                ResPath.ASSET_MANIFEST.path(),
                new Tree.Entry(
                        objects.insert(Constants.OBJ_BLOB, files.read(ResPath.ASSET_MANIFEST)),
                        FileMode.REGULAR_FILE.getBits()));
        objects.flush();
    }

    private Optional<String> text(Tree.@Nullable Entry entry) throws IOException {
        if (entry == null || !entry.isFile()) {
            return Optional.empty();
        }
        ObjectLoader blob = repository.open(entry.id());
        return blob.getSize() > Limits.TOML_BYTES
                ? Optional.empty()
                : EditorText.decode(blob.getCachedBytes((int) Limits.TOML_BYTES));
    }

    private static String describe(Tree.@Nullable Entry entry) {
        return entry == null ? "deleted" : "changed";
    }
}
