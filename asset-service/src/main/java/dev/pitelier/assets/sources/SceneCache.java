package dev.pitelier.assets.sources;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.TextFile;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneConversion;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.pack.PackFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * The binary form of each scene, in {@code _cache/<stem>.<hash of its text>.bin} beside it. A cache that is damaged,
 * missing or cannot be written costs time and nothing else.
 */
public final class SceneCache {
    private static final int LARGE_SOURCE = 1 << 20;

    private final FolderFiles files;
    private final SortedMap<ResPath, String> statuses = new TreeMap<>();
    private final List<Diagnostic> troubles = new ArrayList<>();

    /** The names in each cache folder, by stem, so that a folder is listed once however many scenes miss. */
    private final Map<Path, Map<String, List<Path>>> listed = new HashMap<>();

    public SceneCache(FolderFiles files) {
        this.files = files;
    }

    /** For each scene loaded: {@code hit}, {@code miss} or {@code rebuilt (reason)}. */
    public SortedMap<ResPath, String> statuses() {
        return Collections.unmodifiableSortedMap(statuses);
    }

    /** A warning for each damaged cache. */
    public List<Diagnostic> troubles() {
        return List.copyOf(troubles);
    }

    public SceneDocument load(ResPath path) {
        byte[] source = files.read(path);
        String text = TextFile.decode(path.path(), source).text();
        ResPath cache = FolderFiles.cachePath(path.folder(), path.stem() + "." + hash(source) + ".bin");
        statuses.put(path, "miss");
        if (files.exists(cache)) {
            try {
                Scene scene = SceneConversion.toScene(PackFormat.readScene(files.read(cache)));
                statuses.put(path, "hit");
                return SceneDocument.known(path, text, scene, List.of());
            } catch (FormatException | ProblemException damaged) {
                statuses.put(path, "rebuilt (damaged)");
                troubles.add(Diagnostic.warning(
                        Diagnostic.Kind.SCENE,
                        path.location(),
                        "this scene's cache was damaged",
                        "It has been made again from the scene.",
                        "Nothing needs doing."));
            }
        }
        SceneDocument document = SceneDocument.parse(path, text);
        if (document.warnings().isEmpty() && SceneConversion.losesNothing(document.scene()))
            store(path, cache.name(), document.scene());
        return document;
    }

    /** Pite's hash, which takes a third of a large scene's load. There, two checksums that processors have built in. */
    private static String hash(byte[] source) {
        if (source.length < LARGE_SOURCE) return ContentHash.hex(source);
        return Stream.<Checksum>of(new CRC32C(), new CRC32())
                .map(sum -> {
                    sum.update(source);
                    return HexFormat.of().toHexDigits((int) sum.getValue());
                })
                .collect(Collectors.joining());
    }

    private void store(ResPath path, String name, Scene scene) {
        try {
            Path file = files.cacheFile(path.folder(), name);
            for (Path older : olderCaches(requireNonNull(file.getParent()), path.stem())) Files.deleteIfExists(older);
            AtomicFiles.writeUnsynced(file, PackFormat.writeScene(SceneConversion.toData(scene)));
        } catch (IOException | ProblemException readOnly) {
            statuses.put(path, "miss");
        }
    }

    private List<Path> olderCaches(Path folder, String stem) throws IOException {
        Map<String, List<Path>> byStem = listed.get(folder);
        if (byStem == null) {
            try (Stream<Path> entries = Files.list(folder)) {
                byStem = entries.collect(Collectors.groupingBy(
                        entry -> FileNames.name(entry).replaceFirst("\\.\\p{XDigit}{16}\\.bin$", "/")));
            }
            listed.put(folder, byStem);
        }
        return byStem.getOrDefault(stem + "/", List.of());
    }
}
