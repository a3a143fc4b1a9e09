package dev.pitelier.assets.export;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes an export to a folder that is new, empty, or an earlier export. Files that it did not write are left alone. */
public final class ExportFolder {
    /** Lists an export's files, one a line, under {@link #HEADING}. */
    private static final String RECORD = ".pitelier-export";

    private static final String HEADING = "pitelier-export 1";

    private ExportFolder() {}

    /** @throws ProblemException if the folder holds something else */
    public static void write(Bundle bundle, Path folder) throws IOException {
        Set<String> earlier = earlierFiles(folder);
        Set<String> paths = bundle.files().keySet();
        for (String path : paths) {
            if (!earlier.contains(path) && Files.exists(FileNames.resolve(folder, path), LinkOption.NOFOLLOW_LINKS)) {
                throw foreign(folder);
            }
        }
        // The record comes first and names both exports, so that one that is cut short can be run again.
        record(folder, Stream.concat(earlier.stream(), paths.stream()).distinct());
        for (String path : earlier) {
            Files.deleteIfExists(FileNames.resolve(folder, path));
        }
        for (Map.Entry<String, byte[]> file : bundle.files().entrySet()) {
            Path target = FileNames.resolve(folder, file.getKey());
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.write(target, file.getValue());
            if (bundle.isProgram(file.getKey()) && !target.toFile().setExecutable(true, false)) {
                throw new IOException("could not let " + target + " run. Export with --zip instead.");
            }
        }
        if (paths.equals(Set.of(WebExport.PAGE))) {
            Files.delete(folder.resolve(RECORD));
        } else {
            record(folder, paths.stream());
        }
    }

    private static void record(Path folder, Stream<String> paths) throws IOException {
        AtomicFiles.write(
                folder.resolve(RECORD),
                paths.collect(Collectors.joining("\n", HEADING + "\n", "\n")).getBytes(StandardCharsets.UTF_8));
    }

    private static Set<String> earlierFiles(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return Set.of();
        }
        if (!Files.isDirectory(folder)) {
            throw foreign(folder);
        }
        if (Files.isRegularFile(folder.resolve(RECORD))) {
            Path real = folder.toRealPath();
            Set<String> inside = new LinkedHashSet<>();
            for (String path :
                    Files.readString(folder.resolve(RECORD)).lines().skip(1).toList()) {
                Path file = FileNames.resolve(folder, path);
                if (Files.isRegularFile(file) && file.toRealPath().startsWith(real)) {
                    inside.add(path);
                }
            }
            return inside;
        }
        // A single-file export stands alone, and is known by its last line.
        Path page = folder.resolve(WebExport.PAGE);
        if (Files.isRegularFile(page)
                && new String(Files.readAllBytes(page), StandardCharsets.UTF_8).endsWith(WebExport.SIGNATURE)) {
            return Set.of(WebExport.PAGE);
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.findAny().isPresent()) {
                throw foreign(folder);
            }
        }
        return Set.of();
    }

    private static ProblemException foreign(Path folder) {
        return new ProblemException(
                Diagnostic.Kind.PROJECT,
                Location.PROJECT,
                folder + " holds files that no export made, so nothing was written",
                "Choose a new or empty folder with --out.");
    }
}
