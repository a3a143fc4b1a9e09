package dev.pitelier.ide.sharing;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The links in the database, with a copy in memory, because every file of every game asks for its link. */
final class LinkTable {
    private final Database database;
    private final Map<String, ShareLink> byId = new ConcurrentHashMap<>();

    LinkTable(Database database) {
        this.database = database;
        database.sql()
                .sql("SELECT * FROM share_link")
                .query((row, n) -> read(row))
                .list()
                .forEach(link -> byId.put(link.id(), link));
    }

    Optional<ShareLink> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Newest first. */
    List<ShareLink> where(Predicate<ShareLink> wanted) {
        return byId.values().stream()
                .filter(wanted)
                .sorted(Comparator.comparing(ShareLink::createdAt).reversed().thenComparing(ShareLink::id))
                .toList();
    }

    void add(ShareLink link, Account author) {
        database.inTransaction(() -> {
            database.sql()
                    .sql(
                            "INSERT INTO share_link (id, project_id, commit_id, created_by, created_at, origin) VALUES (?, ?, ?, ?, ?, ?)")
                    .params(
                            link.id(),
                            link.project().value(),
                            link.commit(),
                            author.id().value(),
                            link.createdAt().toEpochMilli(),
                            link.origin())
                    .update();
            write(link);
        });
        byId.put(link.id(), link);
    }

    void update(ShareLink link) {
        database.inTransaction(() -> write(link));
        byId.put(link.id(), link);
    }

    void remove(ShareLink link) {
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM share_link WHERE id = ?")
                .param(link.id())
                .update());
        byId.remove(link.id());
    }

    private void write(ShareLink link) {
        ShareLink.Terms terms = link.terms();
        database.sql()
                .sql(
                        "UPDATE share_link SET title = ?, commit_id = ?, audience = ?, expires_at = ?, follows = ?, remixable = ? WHERE id = ?")
                .param(link.title())
                .param(link.commit())
                .param(terms.audience().name())
                .param(terms.expiresAt().map(Instant::toEpochMilli).orElse(null))
                .param(terms.follows().orElse(null))
                .param(terms.remixable())
                .param(link.id())
                .update();
    }

    private static ShareLink read(ResultSet row) throws SQLException {
        var terms = new ShareLink.Terms(
                ShareLink.Audience.valueOf(row.getString("audience")),
                Optional.ofNullable(row.getObject("expires_at", Long.class)).map(Instant::ofEpochMilli),
                Optional.ofNullable(row.getString("follows")),
                row.getBoolean("remixable"));
        return new ShareLink(
                row.getString("id"),
                new ProjectId(row.getString("project_id")),
                row.getString("title"),
                row.getString("commit_id"),
                Instant.ofEpochMilli(row.getLong("created_at")),
                terms,
                row.getString("origin"));
    }
}
