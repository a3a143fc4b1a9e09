package dev.pitelier.ide.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.FileNames;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Dump;
import dev.pitelier.ide.storage.Tokens;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes a data folder as one zip, while people work. The database is taken first and each project after it, between two
 * of its edits, so every commit and link that the database names is there.
 */
public final class Backup {
    static final String MARKER = "pitelier-backup";
    static final String FORMAT = "pitelier-backup 1\n";
    static final String DATABASE = "database.jsonl";
    private static final int ATTEMPTS = 3;

    /** Runs a job while a project does not change. */
    public interface Stillness {
        void hold(ProjectId project, Writer.Job<Boolean> job);
    }

    private final DataFolder data;
    private final Database database;
    private final Stillness stillness;

    public Backup(DataFolder data, Database database, Stillness stillness) {
        this.data = data;
        this.database = database;
        this.stillness = stillness;
    }

    void write(Path file) throws IOException {
        for (int attempt = 1; ; attempt++) {
            Path staging = Files.createDirectories(data.scratch().resolve("backup-" + Tokens.random(12)));
            try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                fill(zip, staging);
                break;
            } catch (NoSuchFileException deletedMeanwhile) {
                if (attempt == ATTEMPTS) {
                    throw new IOException(
                            deletedMeanwhile.getFile() + " is missing, though the database names it", deletedMeanwhile);
                }
            } finally {
                Disk.discard(staging);
            }
        }
        new AuditLog(database).note(AuditLog.NOBODY, AuditLog.Deed.BACKED_UP, AuditLog.NOBODY, "");
    }

    private void fill(ZipOutputStream zip, Path staging) throws IOException {
        zip.putNextEntry(new ZipEntry(MARKER));
        zip.write(FORMAT.getBytes(UTF_8));
        Path dump = staging.resolve(DATABASE);
        Dump.write(database, dump);
        add(zip, dump, DATABASE);
        for (String id : Dump.column(dump, "project", "id")) {
            Path copy = staging.resolve("project");
            // Copying is quick and compressing is not, so only the first holds the project's edits up.
            stillness.hold(new ProjectId(id), () -> copy(data.project(id), copy));
            add(zip, copy, nameOf(data.project(id)));
            Disk.deleteTree(copy);
        }
        var wanted = new ArrayList<Path>();
        Dump.column(dump, "share_link", "id")
                .forEach(id -> wanted.add(data.published().resolve(id)));
        // A link that is expired or for members only lies in its project's folder instead.
        wanted.removeIf(Files::notExists);
        wanted.addAll(children(data.published(), "engine-*"));
        wanted.addAll(children(data.root(), "*.{properties,key}"));
        for (Path path : wanted) {
            add(zip, path, nameOf(path));
        }
    }

    private static List<Path> children(Path folder, String pattern) throws IOException {
        var found = new ArrayList<Path>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, pattern)) {
                children.forEach(found::add);
            }
        }
        return found;
    }

    private String nameOf(Path path) {
        return data.root().relativize(path).toString().replace(File.separatorChar, '/');
    }

    /** Uploads and pushes under way have files that come and go. Nothing acknowledged depends on those. */
    private static boolean copy(Path from, Path to) throws IOException {
        try {
            if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
                List<Path> children = children(from, "*");
                Files.createDirectory(to);
                for (Path child : children) {
                    copy(child, to.resolve(requireNonNull(child.getFileName())));
                }
            } else if (from.toString().contains("repository.git" + File.separator + "objects")) {
                Disk.linkOrCopy(from, to);
            } else if (Files.isRegularFile(from, LinkOption.NOFOLLOW_LINKS)) {
                Files.copy(from, to);
            }
            return true;
        } catch (NoSuchFileException gone) {
            return false;
        }
    }

    private static void add(ZipOutputStream zip, Path path, String name) throws IOException {
        if (Files.isDirectory(path)) {
            zip.putNextEntry(new ZipEntry(name + "/"));
            for (Path child : children(path, "*")) {
                add(zip, child, name + "/" + FileNames.name(child));
            }
        } else {
            zip.putNextEntry(new ZipEntry(name));
            Files.copy(path, zip);
        }
    }
}
