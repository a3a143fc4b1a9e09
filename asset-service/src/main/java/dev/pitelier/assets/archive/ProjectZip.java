package dev.pitelier.assets.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A whole project into a zip and out of one. */
public final class ProjectZip {
    /** One time for every entry, so that the same files give the same zip. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ProjectZip() {}

    /** As {@link #extract(String, Path, Path)}, under the file's own name. */
    public static void extract(Path zip, Path folder) {
        extract(FileNames.name(zip), zip, folder);
    }

    /**
     * Unpacks a project, which may lie in a folder of the zip, into an empty folder. Names and sizes are checked before
     * anything is written; if an entry then turns out to be damaged, the caller discards the folder.
     *
     * @param name what messages call the zip
     * @throws ProblemException if the zip is refused
     */
    public static void extract(String name, Path zip, Path folder) {
        read(name, zip, (path, bytes) -> {
            try {
                Path file = FileNames.resolve(folder, path.path());
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw ProblemException.io("write", path.path(), e);
            }
        });
    }

    /** Hands over a project's files one at a time. */
    static void read(String name, Path zip, BiConsumer<ResPath, byte[]> each) {
        try (SafeZip archive = SafeZip.open(name, zip)) {
            archive.rootedAt(ResPath.SETTINGS.path()).forEach((path, entry) -> each.accept(path, archive.read(entry)));
        }
    }

    /** Writes the files with {@code pite.toml} at the top, and leaves {@code out} open. */
    public static void write(ProjectFiles files, OutputStream out) throws IOException {
        Set<ResPath> paths = new TreeSet<>(files.list());
        Stream.of(".gitignore", ".gitattributes")
                .map(ResPath::new)
                .filter(files::exists)
                .forEach(paths::add);
        var zip = new ZipOutputStream(out, UTF_8);
        for (ResPath path : paths) {
            var entry = new ZipEntry(path.path());
            entry.setTimeLocal(TIME);
            zip.putNextEntry(entry);
            zip.write(files.read(path));
        }
        zip.finish();
    }
}
