package dev.pitelier.ide.sharing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/**
 * Publishes commits as static files. A link's folder holds its page and pack. The engine lies beside it under a name
 * made from its content, so games share it and each keeps the one that it was published with.
 */
public final class ShareLinks {
    private static final int NAME_LENGTH = 16;

    private final Database database;
    private final DataFolder data;
    private final Player player;

    public ShareLinks(Database database, DataFolder data, Player player) {
        this.database = database;
        this.data = data;
        this.player = player;
    }

    /** The commit's link, which is made unless it has one. Refused, with the list, if the game has errors. */
    public ShareLink publish(Project project, Account author, CommitFiles files) {
        String commit = files.commit().id();
        Optional<ShareLink> existing = list(project.id()).stream()
                .filter(link -> link.commit().equals(commit))
                .findFirst();
        if (existing.isPresent()) {
            return existing.get();
        }
        byte[] pack = pack(files);
        var link = new ShareLink(Tokens.random(NAME_LENGTH), commit, Instant.ofEpochMilli(System.currentTimeMillis()));
        String packName = Tokens.sha256(pack).substring(0, NAME_LENGTH) + ".pack";
        try {
            String page = player.page(project.title(), "../" + publishEngine() + "/", packName, saveKey(project));
            install(link.id(), Map.of("index.html", page.getBytes(UTF_8), packName, pack));
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
        database.inTransaction(() -> database.sql()
                .sql(
                        "INSERT INTO share_link (id, project_id, commit_id, created_by, created_at) VALUES (?, ?, ?, ?, ?)")
                .params(
                        link.id(),
                        project.id().value(),
                        commit,
                        author.id().value(),
                        link.createdAt().toEpochMilli())
                .update());
        return link;
    }

    /** What players of a commit download. */
    public static byte[] pack(CommitFiles files) {
        try {
            return PackFormat.write(PackBuilder.release(files));
        } catch (ProblemException e) {
            throw Refusal.of(e);
        }
    }

    /** Players keep their saves from one version of a game to the next. The project's id stays out of the page. */
    private static String saveKey(Project project) {
        return Tokens.sha256(project.id().value()).substring(0, NAME_LENGTH);
    }

    private synchronized String publishEngine() throws IOException {
        var files = new TreeMap<String, byte[]>();
        player.fileNames().forEach(name -> files.put(name, player.read(name)));
        String name = "engine-"
                + Tokens.sha256(files.values().stream().map(Tokens::sha256).collect(Collectors.joining()))
                        .substring(0, NAME_LENGTH);
        if (!Files.isDirectory(data.published().resolve(name))) {
            install(name, files);
        }
        return name;
    }

    private void install(String name, Map<String, byte[]> files) throws IOException {
        Path unfinished = Files.createDirectories(data.scratch().resolve("game-" + Tokens.random(NAME_LENGTH)));
        try {
            for (var file : files.entrySet()) {
                Files.write(unfinished.resolve(file.getKey()), file.getValue());
                // A pack is compressed already.
                if (!file.getKey().endsWith(".pack")) {
                    try (var out =
                            new GZIPOutputStream(Files.newOutputStream(unfinished.resolve(file.getKey() + ".gz")))) {
                        out.write(file.getValue());
                    }
                }
            }
            Disk.install(unfinished, data.published().resolve(name));
        } finally {
            Disk.discard(unfinished);
        }
    }

    /** Newest first. */
    public List<ShareLink> list(ProjectId project) {
        return database.sql()
                .sql("SELECT * FROM share_link WHERE project_id = ? ORDER BY created_at DESC, id")
                .param(project.value())
                .query((row, n) -> new ShareLink(
                        row.getString("id"),
                        row.getString("commit_id"),
                        Instant.ofEpochMilli(row.getLong("created_at"))))
                .list();
    }

    public void revoke(ProjectId project, String id) {
        list(project).stream().filter(link -> link.id().equals(id)).forEach(this::remove);
    }

    public void revokeAll(ProjectId project) {
        list(project).forEach(this::remove);
    }

    /** The files go first: a crash must not leave a game playing that its author can no longer see. */
    private void remove(ShareLink link) {
        try {
            Disk.deleteTree(data.published().resolve(link.id()));
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM share_link WHERE id = ?")
                .param(link.id())
                .update());
    }
}
