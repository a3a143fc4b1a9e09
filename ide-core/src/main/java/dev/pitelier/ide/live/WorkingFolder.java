package dev.pitelier.ide.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The branch's files on the disk, which trail the journal by a moment. Used on the writer's thread only. */
final class WorkingFolder {
    /** A file as it was last seen or written. */
    record Stat(long size, FileTime modified, @Nullable Object key) {
        static Stat of(BasicFileAttributes file) {
            return new Stat(file.size(), file.lastModifiedTime(), file.fileKey());
        }
    }

    record Listing(NavigableMap<ResPath, Stat> files, NavigableSet<ResPath> folders) {}

    private final FolderFiles disk;
    private final Map<ResPath, Stat> seen = new HashMap<>();
    private final Map<ResPath, Content> toWrite = new LinkedHashMap<>();
    private final Set<ResPath> toDelete = new LinkedHashSet<>();
    private final NavigableMap<ResPath, Boolean> folders = new TreeMap<>();

    /** What the disk holds for a text that is waiting to be written: the base for a merge with another program. */
    private final Map<ResPath, String> onDisk = new HashMap<>();

    /** Whether other programs read the folder too. */
    private final boolean shared;

    WorkingFolder(Path root, boolean shared) {
        this.shared = shared;
        disk = new FolderFiles(root);
    }

    FolderFiles files() {
        return disk;
    }

    void expect(Step step) {
        for (FileChange change : step.files()) {
            FileChange.State before = change.before();
            if (before != null
                    && (change.after() == null
                            || !before.path().equals(change.after().path()))) {
                expectGone(before.path());
            } else if (before != null && before.content() instanceof Content.Text text) {
                onDisk.putIfAbsent(before.path(), text.text());
            }
        }
        step.files().stream()
                .map(FileChange::after)
                .filter(Objects::nonNull)
                .forEach(after -> expect(after.path(), after.content()));
        step.folders().forEach(this::expectFolder);
    }

    void expect(ResPath path, Content content) {
        toDelete.remove(path);
        toWrite.put(path, content);
    }

    void expectGone(ResPath path) {
        toWrite.remove(path);
        toDelete.add(path);
    }

    void expectFolder(ResPath path, boolean exists) {
        folders.put(path, exists);
    }

    boolean isBehind(ResPath path) {
        return toWrite.containsKey(path) || toDelete.contains(path) || folders.containsKey(path);
    }

    Optional<String> textOnDisk(ResPath path) {
        return Optional.ofNullable(onDisk.get(path));
    }

    /** Brings the disk up to date, durably. What fails is still expected, so this can be called again. */
    void catchUp() throws IOException {
        try {
            var touched = new HashSet<Path>();
            for (ResPath path : List.copyOf(toDelete)) {
                Path file = disk.locate(path);
                if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                        && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.delete(file);
                    touched.add(file.getParent());
                }
                seen.remove(path);
                toDelete.remove(path);
            }
            catchUpFolders(touched);
            for (var next : List.copyOf(toWrite.entrySet())) {
                touched.add(write(next.getKey(), next.getValue()).getParent());
                onDisk.remove(next.getKey());
                toWrite.remove(next.getKey());
            }
            onDisk.clear();
            for (Path folder : touched) {
                if (Files.isDirectory(folder)) {
                    AtomicFiles.syncFolder(folder);
                }
            }
        } catch (ProblemException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void catchUpFolders(Set<Path> touched) throws IOException {
        for (var folder : folders.descendingMap().entrySet()) {
            Path place = disk.locate(folder.getKey());
            if (!folder.getValue() && Files.isDirectory(place) && isEmpty(place)) {
                Files.delete(place);
            }
            touched.add(place.getParent());
        }
        for (var folder : folders.entrySet()) {
            if (folder.getValue()) {
                Files.createDirectories(disk.locate(folder.getKey()));
            }
        }
        folders.clear();
    }

    /** A folder that still holds what we do not list, such as a dot-file, stays. */
    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.findAny().isEmpty();
        }
    }

    private Path write(ResPath path, Content content) throws IOException {
        Path named = disk.locate(path);
        Path file = Files.isSymbolicLink(named) ? named.toRealPath() : named;
        switch (content) {
            case Content.Text text -> AtomicFiles.write(file, text.text().getBytes(charsetFor(file, text.text())));
            case Content.Blob blob -> {
                Path temporary = Files.createDirectories(requireNonNull(file.getParent()))
                        .resolve("." + Tokens.random(12) + ".tmp");
                try {
                    Disk.linkOrCopy(blob.file(), temporary);
                    Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(temporary);
                }
            }
        }
        seen.put(path, Stat.of(Files.readAttributes(file, BasicFileAttributes.class)));
        return file;
    }

    /** In a shared folder, a file that its author saved as UTF-16 stays so. Elsewhere the disk holds what is committed. */
    private Charset charsetFor(Path file, String text) throws IOException {
        if (!shared || !text.startsWith("\uFEFF") || !Files.isRegularFile(file)) {
            return UTF_8;
        }
        try (InputStream in = Files.newInputStream(file)) {
            int mark = in.read() << 8 | in.read();
            return mark == 0xfffe ? StandardCharsets.UTF_16LE : mark == 0xfeff ? StandardCharsets.UTF_16BE : UTF_8;
        }
    }

    /** Notes how a file is now, and says whether that is news. */
    boolean see(ResPath path, Stat stat) {
        return !stat.equals(seen.put(path, stat));
    }

    void forget(ResPath path) {
        seen.remove(path);
    }

    Listing list() throws IOException {
        var listing = new Listing(new TreeMap<>(), new TreeSet<>());
        list(disk.root(), "", listing);
        return listing;
    }

    private static void list(Path folder, String prefix, Listing listing) throws IOException {
        try (var entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = FileNames.name(entry);
                ResPath path = name.startsWith(".")
                        ? null
                        : ResPath.tryOf(prefix + name).orElse(null);
                if (path == null) {
                    continue;
                }
                if (listing.files().size() > 2 * Limits.PROJECT_FILES) {
                    throw Refusal.tooLarge("The folder holds more than the limit of " + Limits.PROJECT_FILES
                            + " files. Move what the game does not use out of it.");
                }
                try {
                    if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                        var attributes = Files.readAttributes(entry, BasicFileAttributes.class);
                        if (attributes.isRegularFile()) {
                            listing.files().put(path, Stat.of(attributes));
                        }
                    } else if (!ProjectFiles.isSkippedFolder(name, prefix.isEmpty())) {
                        list(entry, path.path() + "/", listing);
                        listing.folders().add(path);
                    }
                } catch (NoSuchFileException goneMeanwhile) {
                    listing.files().remove(path);
                }
            }
        }
    }
}
