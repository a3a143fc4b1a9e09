package dev.pitelier.assets.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The files of an export, by path, with their run bits. */
public final class Bundle {
    /** Every entry has this time, so that the same game always gives the same archive. */
    private static final LocalDateTime EPOCH = LocalDateTime.of(2020, 1, 1, 0, 0);

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Set<String> programs = new HashSet<>();

    static Bundle of(Map<String, byte[]> files) {
        Bundle bundle = new Bundle();
        files.forEach(bundle::add);
        return bundle;
    }

    /** Everything under a folder, with links followed. */
    public static Bundle read(Path folder) throws IOException {
        Bundle bundle = new Bundle();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                String path = folder.relativize(file)
                        .toString()
                        .replace(file.getFileSystem().getSeparator(), "/");
                bundle.add(path, Files.readAllBytes(file), Files.isExecutable(file));
            }
        }
        return bundle;
    }

    public Bundle add(String path, byte[] bytes) {
        return add(path, bytes, false);
    }

    public Bundle add(String path, String text) {
        return add(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public Bundle add(String path, byte[] bytes, boolean isProgram) {
        files.put(path, bytes);
        if (isProgram) {
            programs.add(path);
        }
        return this;
    }

    /** Adds another's files with a prefix, such as {@code lib/}. */
    Bundle addAll(String prefix, Bundle other) {
        other.files.forEach((path, bytes) -> add(prefix + path, bytes, other.isProgram(path)));
        return this;
    }

    public SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    public boolean isProgram(String path) {
        return programs.contains(path);
    }

    public long size() {
        return files.values().stream().mapToLong(bytes -> bytes.length).sum();
    }

    /** Writes a zip that keeps the run bits, and closes the stream. */
    public void zip(OutputStream out) throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                // A zip holds local time, so this undoes the conversion.
                entry.setTime(EPOCH.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(UnixStat.FILE_FLAG
                        | (isProgram(file.getKey()) ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM));
                entry.setSize(file.getValue().length);
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
        }
    }
}
