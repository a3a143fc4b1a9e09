package dev.pitelier.assets.references;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.registry.AssetManifest.Entry;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * How the files have come to differ from the manifest.
 *
 * @param moved found by content: one file vanished and one new file is the same, or just one of them has its name
 * @param ambiguous vanished files, each with the new files that it could be
 * @param changed the files whose content or missing UID makes their entry stale
 */
public record Drift(
        SortedMap<ResPath, ResPath> moved,
        SortedMap<ResPath, List<ResPath>> ambiguous,
        List<ResPath> added,
        List<ResPath> removed,
        List<ResPath> changed) {
    /** Past this many pairs, a text file that the cache does not know is sought only under its own name. */
    private static final long MOST_PAIRS = 1_000_000;

    /** @throws ProblemException if the manifest cannot be read */
    public static Drift of(Sources sources, SourceCache cache) {
        Map<ResPath, Entry> entries = new TreeMap<>();
        AssetManifest.load(sources.files()).entries().forEach(entry -> entries.putIfAbsent(entry.path(), entry));
        List<Entry> vanished = entries.values().stream()
                .filter(entry -> !sources.all().contains(entry.path()))
                .toList();
        Set<ResPath> added = new TreeSet<>();
        List<ResPath> changed = new ArrayList<>();
        for (ResPath path : sources.all()) {
            Entry entry = entries.get(path);
            if (entry == null && Registry.covers(path)) added.add(path);
            if (entry != null
                    && Registry.covers(path)
                    && (entry.uid() == null
                            || (!path.kind().isText()
                                    && hash(sources, path)
                                            .filter(hash -> !hash.equals(entry.hash()))
                                            .isPresent()))) changed.add(path);
        }
        Map<String, List<ResPath>> byHash = new HashMap<>();
        if (!vanished.isEmpty())
            added.forEach(path -> hash(sources, path)
                    .ifPresent(hash -> byHash.computeIfAbsent(hash, key -> new ArrayList<>())
                            .add(path)));
        Map<String, List<ResPath>> lost = new TreeMap<>();
        for (Entry entry : vanished) {
            // With no cache, a text file that is still as it was when it got its UID is known by that.
            Optional.ofNullable(entry.hash())
                    .or(() -> cache.lastHash(entry.path()))
                    .filter(byHash::containsKey)
                    .or(() -> (long) vanished.size() * byHash.size() > MOST_PAIRS
                            ? Optional.empty()
                            : byHash.keySet().stream()
                                    .filter(hash -> Registry.firstUid(entry.path(), hash)
                                            .equals(entry.uid()))
                                    .findFirst())
                    .ifPresent(hash ->
                            lost.computeIfAbsent(hash, key -> new ArrayList<>()).add(entry.path()));
        }
        SortedMap<ResPath, ResPath> moved = new TreeMap<>();
        SortedMap<ResPath, List<ResPath>> ambiguous = new TreeMap<>();
        lost.forEach((hash, gone) -> pair(gone, requireNonNull(byHash.get(hash)), moved, ambiguous));
        moved.values().forEach(added::remove);
        List<ResPath> removed = vanished.stream()
                .map(Entry::path)
                .filter(path -> !moved.containsKey(path) && !ambiguous.containsKey(path))
                .toList();
        cache.rememberHashes(sources, vanished.stream().map(Entry::path).collect(Collectors.toSet()));
        return new Drift(moved, ambiguous, List.copyOf(added), removed, changed);
    }

    private static Optional<String> hash(Sources sources, ResPath path) {
        return new Findings().optional(() -> sources.hash(path));
    }

    private static void pair(
            List<ResPath> gone,
            List<ResPath> found,
            Map<ResPath, ResPath> moved,
            Map<ResPath, List<ResPath>> ambiguous) {
        Map<String, List<ResPath>> foundByName = found.stream().collect(Collectors.groupingBy(ResPath::name));
        List<ResPath> unmatched = new ArrayList<>();
        Set<ResPath> unclaimed = new TreeSet<>(found);
        gone.stream().collect(Collectors.groupingBy(ResPath::name)).forEach((name, sharing) -> {
            List<ResPath> same = foundByName.getOrDefault(name, List.of());
            if (sharing.size() == 1 && same.size() == 1 && unclaimed.remove(same.getFirst()))
                moved.put(sharing.getFirst(), same.getFirst());
            else unmatched.addAll(sharing);
        });
        List<ResPath> candidates = List.copyOf(unclaimed);
        if (unmatched.size() == 1 && candidates.size() == 1) moved.put(unmatched.getFirst(), candidates.getFirst());
        else if (!candidates.isEmpty()) unmatched.forEach(path -> ambiguous.put(path, candidates));
    }

    public boolean isEmpty() {
        return moved.isEmpty() && ambiguous.isEmpty() && added.isEmpty() && removed.isEmpty() && changed.isEmpty();
    }
}
