package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;

/** A project in a folder, as it is at each call. A link that leads out of the folder is refused. */
public final class FolderFiles implements ProjectFiles {
    private final Path root;
    private final boolean ignoresCase;

    public FolderFiles(Path root) {
        try {
            this.root = root.toRealPath();
        } catch (IOException e) {
            throw ProblemException.io("open", root.toString(), e);
        }
        ignoresCase = !System.getProperty("os.name", "").equals("Linux");
    }

    /**
     * The project that holds {@code start}: the nearest folder, going upward, with a {@code pite.toml}.
     *
     * @throws ProblemException if there is none
     */
    public static FolderFiles find(Path start) {
        Path from = start.toAbsolutePath().normalize();
        if (!Files.exists(from)) {
            throw new ProblemException(
                    Diagnostic.Kind.PROJECT,
                    Location.of(start.toString()),
                    "there is no such file or folder",
                    "Check the path.");
        }
        for (Path folder = from; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(ResPath.SETTINGS.path()))) return new FolderFiles(folder);
        }
        throw new ProblemException(
                Diagnostic.Kind.PROJECT,
                Location.PROJECT,
                "there is no pite.toml in " + from + " or any folder above it",
                "Run this inside a project, or make one with: pitelier new NAME");
    }

    public Path root() {
        return root;
    }

    public boolean isRoot(Path folder) {
        try {
            return Files.isDirectory(folder) && Files.isSameFile(folder, root);
        } catch (IOException e) {
            throw ProblemException.io("open", folder.toString(), e);
        }
    }

    /** The project path of a file given by the system's name for it. */
    public ResPath pathOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Deque<String> names = new ArrayDeque<>();
        for (Path at = absolute; at != null; at = at.getParent()) {
            if (isRoot(at)) return new ResPath(String.join("/", names));
            names.addFirst(FileNames.name(at));
        }
        throw new ProblemException(
                Diagnostic.Kind.PROJECT,
                Location.of(file.toString()),
                "this file is outside the project",
                "Name a file under " + root + ".");
    }

    /**
     * Where {@code path} is on disk, or would be written. Finds names stored in either Unicode form.
     *
     * @throws ProblemException if a link takes it out of the project
     */
    public Path locate(ResPath path) {
        try {
            Path at = root;
            for (String name : path.path().split("/", -1)) {
                at = child(at, name);
                if (Files.isSymbolicLink(at) && !staysInside(at)) {
                    throw new ProblemException(
                            Diagnostic.Kind.ASSET,
                            path.location(),
                            "this path is a link that leaves the project",
                            "Copy the file into the project instead.");
                }
            }
            return at;
        } catch (IOException e) {
            throw ProblemException.io("open", path.path(), e);
        }
    }

    private boolean staysInside(Path link) throws IOException {
        return Files.exists(link)
                && link.toRealPath().startsWith(root)
                && !link.toRealPath().startsWith(root.resolve(".git"));
    }

    private static Path child(Path folder, String name) {
        Path composed = FileNames.resolve(folder, name);
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
        if (decomposed.equals(name) || Files.exists(composed, LinkOption.NOFOLLOW_LINKS)) return composed;
        Path other = FileNames.resolve(folder, decomposed);
        return Files.exists(other, LinkOption.NOFOLLOW_LINKS) ? other : composed;
    }

    @Override
    public List<ResPath> list() {
        SortedSet<ResPath> found = new TreeSet<>();
        try {
            walk(root, "", found);
        } catch (IOException e) {
            throw ProblemException.io("list", root.toString(), e);
        }
        return List.copyOf(found);
    }

    private static void walk(Path folder, String prefix, Set<ResPath> found) throws IOException {
        try (var entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = FileNames.name(entry);
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    if (!ProjectFiles.isSkippedFolder(name, prefix.isEmpty())) walk(entry, prefix + name + "/", found);
                } else if (!name.startsWith(".") && Files.isRegularFile(entry)) {
                    ResPath.tryOf(prefix + name).ifPresent(found::add);
                }
                if (found.size() > Limits.PROJECT_FILES) {
                    throw new ProblemException(
                            Diagnostic.Kind.PROJECT,
                            Location.PROJECT,
                            "the project has more than the limit of 20,000 files",
                            "Move what the game does not use out of its folder.");
                }
            }
        }
    }

    @Override
    public boolean exists(ResPath path) {
        try {
            Path file = locate(path);
            return Files.isRegularFile(file)
                    && (!ignoresCase
                            || pathOf(file.toRealPath(LinkOption.NOFOLLOW_LINKS))
                                    .equals(path));
        } catch (ProblemException leaves) {
            // It is there, and reading it says why it cannot be used.
            return true;
        } catch (IOException gone) {
            return false;
        }
    }

    @Override
    public byte[] read(ResPath path) {
        Path file = locate(path);
        if (!Files.isRegularFile(file)) throw ProjectFiles.missing(path);
        try {
            Limits.checkSize(path, Files.size(file));
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    @Override
    public long size(ResPath path) {
        return attributes(path).size();
    }

    /** Size and time of change; but the hash for a file changed so lately that another change could share its time. */
    @Override
    public String stamp(ResPath path) {
        BasicFileAttributes file = attributes(path);
        boolean settled = System.currentTimeMillis() - file.lastModifiedTime().toMillis() > 2_000;
        return settled
                ? file.size() + "@" + file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + "#"
                        + Objects.hashCode(file.fileKey())
                : ContentHash.hex(read(path));
    }

    private BasicFileAttributes attributes(ResPath path) {
        try {
            return Files.readAttributes(locate(path), BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            throw ProjectFiles.missing(path);
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    /** Replaces or creates one file atomically. One that already holds these bytes is left alone. */
    public void write(ResPath path, byte[] bytes) {
        Path file = locate(path);
        try {
            if (Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes)) return;
            AtomicFiles.write(Files.isSymbolicLink(file) ? file.toRealPath() : file, bytes);
        } catch (IOException e) {
            throw ProblemException.io("write", path.path(), e);
        }
    }

    /** Writes a text file in the encoding that it has, or as UTF-8 if it is new. */
    public void writeText(ResPath path, String text) {
        write(path, exists(path) ? TextFile.decode(path.path(), read(path)).encode(text) : text.getBytes(UTF_8));
    }

    /** A place in the cache of one of the project's folders. Makes that cache, which tells Git to ignore it. */
    public Path cacheFile(String folder, String name) throws IOException {
        ResPath file = cachePath(folder, name);
        Path ignore = locate(file.sibling(".gitignore"));
        if (!Files.exists(ignore)) AtomicFiles.writeUnsynced(ignore, "*\n".getBytes(UTF_8));
        return locate(file);
    }

    public static ResPath cachePath(String folder, String name) {
        return new ResPath((folder.isEmpty() ? "" : folder + "/") + CACHE_FOLDER + "/" + name);
    }
}
