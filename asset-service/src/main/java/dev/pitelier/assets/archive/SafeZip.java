package dev.pitelier.assets.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A zip whose every entry has a path that stays inside a project, is no link, and is within the limits. */
public final class SafeZip implements AutoCloseable {
    /** Clutter counts too, or a zip of nothing else could be of any length. */
    private static final int MAX_ENTRIES = 5 * Limits.PROJECT_FILES;

    private final String name;
    private final ZipFile zip;
    private final SortedMap<ResPath, ZipArchiveEntry> entries = new TreeMap<>();

    private SafeZip(String name, ZipFile zip) {
        this.name = name;
        this.zip = zip;
    }

    /** @param name what messages call it */
    public static SafeZip open(String name, Path file) {
        try {
            return open(name, Files.newByteChannel(file));
        } catch (IOException e) {
            throw ProblemException.io("read", name, e);
        }
    }

    public static SafeZip open(String name, byte[] bytes) {
        return open(name, new SeekableInMemoryByteChannel(bytes));
    }

    private static SafeZip open(String name, SeekableByteChannel channel) {
        SafeZip opened;
        try {
            opened = new SafeZip(
                    name, ZipFile.builder().setSeekableByteChannel(channel).get());
        } catch (IOException | IllegalArgumentException e) {
            throw new ProblemException(
                    Diagnostic.Kind.PROJECT,
                    Location.of(name),
                    "this is not a zip file, or it is cut short",
                    "Make the zip again.");
        }
        try {
            opened.index();
            return opened;
        } catch (ProblemException refused) {
            opened.close();
            throw refused;
        }
    }

    private void index() {
        Map<String, String> spellings = new HashMap<>();
        long total = 0;
        int seen = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String written = nameOf(entry).replace('\\', '/');
            if (++seen > MAX_ENTRIES || entries.size() >= Limits.PROJECT_FILES)
                throw refusal("it holds more than the limit of 20,000 files", "Leave out what the game does not use.");
            if (written.endsWith("/") || isClutter(written)) continue;
            ResPath path = ResPath.tryOf(written)
                    .orElseThrow(() -> refusal(
                            "the path \"" + written.replaceAll("\\p{Cntrl}", "?") + "\" leaves the project",
                            "Zip the project's own folder again."));
            if (entry.isUnixSymlink()) throw refusal(written + " is a link", "Put the file itself in its place.");
            if (!zip.canReadEntryData(entry) || entry.getSize() < 0)
                throw refusal(written + " has a password or an unusual compression", "Make a plain zip.");
            Limits.checkSize(path, entry.getSize());
            total += entry.getSize();
            if (total > Limits.PROJECT_BYTES)
                throw refusal("it unpacks to more than the limit of 1 GB", "Leave out what the game does not use.");
            claim(path, spellings);
            entries.put(path, entry);
        }
    }

    /** Windows writes names in its old code page, and macOS in UTF-8 without saying so. */
    private static String nameOf(ZipArchiveEntry entry) {
        boolean notUtf8 = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                && new String(entry.getRawName(), UTF_8).contains("\uFFFD");
        return notUtf8 ? new String(entry.getRawName(), Charset.forName("IBM437")) : entry.getName();
    }

    private static boolean isClutter(String name) {
        return Stream.of(name.toLowerCase(Locale.ROOT).split("/", -1))
                .anyMatch(part -> part.startsWith("._")
                        || Set.of(
                                        ".git",
                                        "__macosx",
                                        ".ds_store",
                                        "thumbs.db",
                                        "desktop.ini",
                                        "__pycache__",
                                        ProjectFiles.CACHE_FOLDER,
                                        ".pitelier-pending")
                                .contains(part));
    }

    /** A file may share its name with nothing, and a folder only with itself in the same letter case. */
    private void claim(ResPath file, Map<String, String> spellings) {
        for (String path = file.path(); !path.isEmpty(); path = new ResPath(path).folder()) {
            boolean isFolder = path.length() < file.path().length();
            String spelling = isFolder ? path + "/" : path;
            String other = spellings.put(path.toLowerCase(Locale.ROOT), spelling);
            if (other == null) continue;
            if (isFolder && other.equals(spelling)) return;
            throw refusal(
                    other + " and " + spelling + " are the same name on Windows and macOS", "Rename one of them.");
        }
    }

    /** The files, sorted, without Git's folder, caches and what file managers leave behind. */
    public List<ResPath> list() {
        return List.copyOf(entries.keySet());
    }

    public byte[] read(ResPath path) {
        ZipArchiveEntry entry = entries.get(path);
        if (entry == null) throw ProjectFiles.missing(path);
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            var checksum = new CRC32();
            checksum.update(bytes);
            if (in.read() >= 0 || checksum.getValue() != entry.getCrc())
                throw refusal(path.path() + " is damaged", "Make the zip again.");
            return bytes;
        } catch (IOException e) {
            throw refusal(path.path() + " is damaged", "Make the zip again.");
        }
    }

    /**
     * The files beside and below the topmost file named {@code marker}, by their paths from there.
     *
     * @return each file's path in the zip, by its new path
     */
    public SortedMap<ResPath, ResPath> rootedAt(String marker) {
        List<ResPath> markers = entries.keySet().stream()
                .filter(path -> path.name().equals(marker))
                .sorted(Comparator.comparingInt(path -> path.folder().length()))
                .toList();
        if (markers.isEmpty()) throw refusal("it has no " + marker, "Zip the folder that holds " + marker + ".");
        String prefix =
                markers.getFirst().folder().isEmpty() ? "" : markers.getFirst().folder() + "/";
        if (!markers.stream().allMatch(path -> path.path().startsWith(prefix)))
            throw refusal("it has several folders with a " + marker, "Zip one of them.");
        SortedMap<ResPath, ResPath> rooted = new TreeMap<>();
        entries.keySet().stream()
                .filter(path -> path.path().startsWith(prefix))
                .forEach(path -> rooted.put(new ResPath(path.path().substring(prefix.length())), path));
        return rooted;
    }

    private ProblemException refusal(String reason, String fix) {
        return new ProblemException(Diagnostic.Kind.PROJECT, Location.of(name), "this zip is refused: " + reason, fix);
    }

    @Override
    public void close() {
        ZipFile.closeQuietly(zip);
    }
}
