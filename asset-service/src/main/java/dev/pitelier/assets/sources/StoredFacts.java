package dev.pitelier.assets.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one run learnt of scripts and media, kept for the next in {@code _cache/facts.json}. Its first line is the hash
 * of the rest.
 *
 * @param build tells the program that wrote it; another may judge files differently
 * @param hashes of the scenes, scripts, atlases and maps, by which they are found after a move. They outlive a build
 */
record StoredFacts(
        int version,
        String build,
        Map<String, Memo.Kept<ScriptFacts>> scripts,
        Map<String, Memo.Kept<MediaFacts>> media,
        Map<String, Memo.Kept<String>> hashes) {
    private static final int VERSION = 1;
    private static final String NAME = "facts.json";
    private static final int HASH_LINE = 17;

    static void restore(FolderFiles files, SourceCache cache) {
        try {
            byte[] bytes = files.read(FolderFiles.cachePath("", NAME));
            byte[] json = Arrays.copyOfRange(bytes, Math.min(HASH_LINE, bytes.length), bytes.length);
            if (bytes.length < HASH_LINE || !new String(bytes, 0, HASH_LINE - 1, UTF_8).equals(ContentHash.hex(json)))
                return;
            StoredFacts stored = JsonMapper.shared().readValue(json, StoredFacts.class);
            if (stored.version != VERSION) return;
            fill(cache.hashes, stored.hashes);
            if (!stored.build.equals(thisBuild())) return;
            fill(cache.scripts, stored.scripts);
            fill(cache.media, stored.media);
        } catch (ProblemException | JacksonException missingOrDamaged) {
            // Everything in it is found out again.
        }
    }

    static void save(FolderFiles files, SourceCache cache) {
        if (!cache.scripts.changed && !cache.media.changed && !cache.hashes.changed) return;
        String json = JsonMapper.shared()
                .writeValueAsString(new StoredFacts(
                        VERSION, thisBuild(), byName(cache.scripts), byName(cache.media), byName(cache.hashes)));
        try {
            AtomicFiles.writeUnsynced(files.cacheFile("", NAME), (ContentHash.hex(json) + "\n" + json).getBytes(UTF_8));
        } catch (IOException | ProblemException readOnly) {
            // The next run is slower, and no less right.
        }
    }

    private static <T> void fill(Memo<T> memo, Map<String, Memo.Kept<T>> stored) {
        stored.forEach((path, kept) -> memo.kept.put(new ResPath(path), kept));
    }

    private static <T> Map<String, Memo.Kept<T>> byName(Memo<T> memo) {
        Map<String, Memo.Kept<T>> named = new HashMap<>();
        memo.kept.forEach((path, kept) -> named.put(path.path(), kept));
        return named;
    }

    /** When the classes that judge files were built. */
    private static String thisBuild() {
        return Stream.of(StoredFacts.class, PythonCompiler.class, CompiledModule.class)
                .map(type -> {
                    try {
                        Path origin = Path.of(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI());
                        return Files.getLastModifiedTime(
                                        Files.isDirectory(origin)
                                                ? origin.resolve(type.getName().replace('.', '/') + ".class")
                                                : origin)
                                .toString();
                    } catch (IOException | URISyntaxException unknown) {
                        return Instant.now().toString();
                    }
                })
                .collect(Collectors.joining(" "));
    }
}
