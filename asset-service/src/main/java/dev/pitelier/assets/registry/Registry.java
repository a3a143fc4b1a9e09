package dev.pitelier.assets.registry;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.AssetManifest.Entry;
import dev.pitelier.assets.toml.TomlDocument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps {@code assets.pite.toml} true to the files. It writes only when an entry changes. */
public final class Registry {
    private Registry() {}

    /** Whether such a file has an entry. */
    public static boolean covers(ResPath path) {
        return path.kind() != FileKind.OTHER && !path.isVendored() && ProjectFiles.isContent(path);
    }

    /**
     * Adds new files, drops those that are gone, and reads every image, sound and font for its hash.
     *
     * @throws ProblemException if the manifest cannot be read
     */
    public static void update(WritableFiles files) {
        update(files, Map.of(), path -> true);
    }

    /** As {@link #update(WritableFiles)}, but of the files that have an entry only {@code changed} are read again. */
    public static void update(WritableFiles files, Set<ResPath> changed) {
        update(files, Map.of(), changed::contains);
    }

    /** Follows a change to some files. A manifest that cannot be read is for {@code check} to report, and stops no edit. */
    public static void noteWritten(WritableFiles files, Set<ResPath> written) {
        new Findings().attempt(() -> update(files, written));
    }

    /** @param moved the files that keep their UID under a new path */
    public static void update(WritableFiles files, Map<ResPath, ResPath> moved, Predicate<ResPath> changed) {
        TomlDocument document = AssetManifest.document(files);
        List<Entry> old = AssetManifest.read(document).entries();
        Map<ResPath, Integer> indexes = new HashMap<>();
        Set<ResPath> targets = Set.copyOf(moved.values());
        for (int i = 0; i < old.size(); i++) {
            ResPath path = old.get(i).path();
            if (moved.containsKey(path) || !targets.contains(path))
                indexes.putIfAbsent(moved.getOrDefault(path, path), i);
        }
        Set<String> taken =
                old.stream().map(Entry::uid).filter(Objects::nonNull).collect(Collectors.toCollection(HashSet::new));
        Set<String> used = new HashSet<>();
        Map<Integer, Entry> kept = new TreeMap<>();
        List<Entry> added = new ArrayList<>();
        for (ResPath path : files.list()) {
            if (!covers(path)) continue;
            Integer index = indexes.get(path);
            Entry was = index == null ? new Entry(path, null, null, 0) : old.get(index);
            String uid = was.uid() != null && used.add(was.uid()) ? was.uid() : null;
            boolean known = uid != null && (path.kind().isText() || (was.hash() != null && !changed.test(path)));
            Entry entry = known ? new Entry(path, uid, was.hash(), was.size()) : read(files, path, uid, taken);
            if (index == null) added.add(entry);
            else kept.put(index, entry);
        }
        String text = ManifestWriter.rewrite(document, old, kept, added);
        if (!text.equals(document.text()) || !files.exists(ResPath.ASSET_MANIFEST))
            files.writeText(ResPath.ASSET_MANIFEST, text);
    }

    private static Entry read(ProjectFiles files, ResPath path, @Nullable String known, Set<String> taken) {
        // A file that cannot be read is for check to report. It must not keep the others from their UIDs.
        byte[] bytes = new Findings().or(new byte[0], () -> files.read(path));
        String hash = hashOf(path, bytes);
        String uid = known;
        if (uid == null) {
            uid = firstUid(path, hash);
            while (!taken.add(uid)) uid = ContentHash.hex(uid);
        }
        return path.kind().isText() ? new Entry(path, uid, null, 0) : new Entry(path, uid, hash, bytes.length);
    }

    /** The same on every branch and system that adds this content at this path. */
    public static String firstUid(ResPath path, String hash) {
        return ContentHash.hex(path + ":" + hash);
    }

    /** A file's content hash. That of text leaves out carriage returns, which Git adds and removes. */
    public static String hashOf(ResPath path, byte[] bytes) {
        if (!path.kind().isText()) return ContentHash.hex(bytes);
        return ContentHash.hex(new String(bytes, ISO_8859_1).replace("\r", "").getBytes(ISO_8859_1));
    }
}
