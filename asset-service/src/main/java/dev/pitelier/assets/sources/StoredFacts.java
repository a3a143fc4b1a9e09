package dev.pitelier.assets.sources;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one run learnt of scripts and media, kept for the next in {@code _cache/facts.bin}. Another build of Pitelier
 * may judge files differently, so it takes over only the hashes by which moved files are found.
 *
 * <p>Written field by field, since Jackson's data binding took 40% of a warm check.
 */
final class StoredFacts {
    private static final String MAGIC = "PTLRFACT";
    private static final int VERSION = 1;
    private static final String NAME = "facts.bin";

    private StoredFacts() {}

    static void restore(FolderFiles files, SourceCache cache) {
        try {
            var in = new BinaryReader(files.read(FolderFiles.cachePath("", NAME)), MAGIC, VERSION, "cache");
            var facts = new FactReader(in);
            facts.memo(cache.hashes, in::text);
            if (!in.text().equals(thisBuild())) return;
            facts.memo(cache.scripts, facts::script);
            facts.memo(cache.media, facts::media);
        } catch (ProblemException | FormatException missingOrDamaged) {
            // Everything in it is found out again.
        }
    }

    static void save(FolderFiles files, SourceCache cache) {
        if (!cache.scripts.changed && !cache.media.changed && !cache.hashes.changed) return;
        var out = new BinaryWriter(MAGIC, VERSION);
        var facts = new FactWriter(out);
        facts.memo(cache.hashes, out::text);
        out.text(thisBuild());
        facts.memo(cache.scripts, facts::script);
        facts.memo(cache.media, facts::media);
        try {
            AtomicFiles.writeUnsynced(files.cacheFile("", NAME), out.toBytes());
        } catch (IOException | ProblemException readOnly) {
            // The next run is slower, and no less right.
        }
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
