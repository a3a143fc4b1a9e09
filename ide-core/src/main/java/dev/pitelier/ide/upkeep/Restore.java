package dev.pitelier.ide.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.FileNames;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Dump;
import dev.pitelier.ide.storage.SettingsFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Turns a backup into a data folder, with the embedded database. */
public final class Restore {
    /** What came back. */
    public record Counts(int accounts, int projects, int links) {}

    private Restore() {}

    /** Leaves the folder empty if it fails. */
    public static Counts run(Path backup, Path folder) throws IOException {
        if (Files.exists(folder) && !children(folder).isEmpty()) {
            throw Refusal.invalid(folder + " is not empty. Restore into a new folder with --data.");
        }
        boolean whole = false;
        try (var zip = new ZipFile(backup.toFile())) {
            checkFormat(zip, backup);
            try (var data = DataFolder.open(folder)) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    extract(zip, entry, data.root());
                }
                Counts counts = load(data);
                Disk.syncTree(data.root());
                whole = true;
                return counts;
            }
        } catch (ZipException | EOFException e) {
            throw Refusal.invalid(backup + " is damaged, or is not a backup (" + e.getMessage() + "). Try another.");
        } finally {
            if (!whole && Files.isDirectory(folder)) {
                children(folder).forEach(Disk::discard);
            }
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }

    private static void checkFormat(ZipFile zip, Path backup) throws IOException {
        ZipEntry marker = zip.getEntry(Backup.MARKER);
        if (marker == null || zip.getEntry(Backup.DATABASE) == null) {
            throw Refusal.invalid(backup + " is not a Pitelier backup. Give a file that pitelier backup wrote.");
        }
        try (InputStream in = zip.getInputStream(marker)) {
            if (!new String(in.readNBytes(100), UTF_8).equals(Backup.FORMAT)) {
                throw Refusal.invalid(backup + " was written by a newer Pitelier. Upgrade, and try again.");
            }
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, Path root) throws IOException {
        Path target = FileNames.resolve(root, entry.getName()).normalize();
        if (!target.startsWith(root)) {
            throw new ZipException(entry.getName() + " leaves the folder");
        }
        Files.createDirectories(entry.isDirectory() ? target : requireNonNull(target.getParent()));
        if (!entry.isDirectory()) {
            // ZipFile does not compare checksums itself.
            try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                Files.copy(in, target);
                if (in.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(entry.getName() + " fails its checksum");
                }
            }
        }
    }

    private static Counts load(DataFolder data) throws IOException {
        // Otherwise the restored server would write to the database of the one that was backed up.
        if (!Database.addressOf(data).equals(Database.EMBEDDED)) {
            SettingsFile.write(data.settings(), Database.SETTING, Database.EMBEDDED);
        }
        Path dump = data.root().resolve(Backup.DATABASE);
        Dump.load(dump, data, Database.EMBEDDED);
        var counts = new Counts(
                Dump.column(dump, "account", "id").size(),
                Dump.column(dump, "project", "id").size(),
                Dump.column(dump, "share_link", "id").size());
        Files.delete(dump);
        Files.delete(data.root().resolve(Backup.MARKER));
        return counts;
    }
}
