package dev.pitelier.ide.projects;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The database's record of projects and their members. Every route to a project passes {@link #require}. */
public final class Catalog {
    private static final int MAX_TITLE_LENGTH = 80;
    private static final String VISIBLE = """
            SELECT p.*, a.username, m.access FROM project p
            JOIN account a ON a.id = p.owner_id
            JOIN project_member m ON m.project_id = p.id
            WHERE m.account_id = ? AND (p.binned_at IS NULL OR m.access = 'OWNER')
            """;

    /** The others are a class's, and are listed there. */
    private static final String HAS_OWNER =
            "AND EXISTS (SELECT 1 FROM project_member o WHERE o.project_id = p.id AND o.access = 'OWNER') ";

    private final Database database;
    private final Accounts accounts;

    public Catalog(Database database, Accounts accounts) {
        this.database = database;
        this.accounts = accounts;
    }

    /** The same for a project that is missing and one that is someone else's, so that neither can be told. */
    static Refusal noSuchProject() {
        return Refusal.notFound("There is no such project, or it is not shared with you.");
    }

    /** The project, if this person may do that much in it. */
    public Project require(Account account, ProjectId id, Access needed) {
        Project project = database.sql()
                .sql(VISIBLE + "AND p.id = ?")
                .params(account.id().value(), id.value())
                .query((row, n) -> read(row))
                .optional()
                .orElseThrow(Catalog::noSuchProject);
        project.access().require(needed);
        return project;
    }

    /** A project by its owner's username and its slug, as in a Git URL. */
    public Project require(Account account, String owner, String slug) {
        return database.sql()
                .sql(VISIBLE + "AND a.username = ? AND p.slug = ?")
                .params(account.id().value(), owner, slug)
                .query((row, n) -> read(row))
                .optional()
                .orElseThrow(Catalog::noSuchProject);
    }

    List<Project> list(Account account) {
        return database.sql()
                .sql(VISIBLE + HAS_OWNER + "ORDER BY p.edited_at DESC, p.id")
                .param(account.id().value())
                .query((row, n) -> read(row))
                .list();
    }

    int countOwned(Account owner) {
        return database.sql()
                .sql("SELECT COUNT(*) FROM project WHERE owner_id = ?")
                .param(owner.id().value())
                .query(Integer.class)
                .single();
    }

    /** Lists the one project of {@code pitelier edit}, unless an earlier run has. */
    public void addLocal(ProjectId id, Account owner, String title) {
        if (countOwned(owner) == 0) {
            add(id, owner, fitTitle(title));
        }
    }

    synchronized void add(ProjectId id, Account owner, String title) {
        long now = System.currentTimeMillis();
        String slug = freeSlug(owner, title);
        database.inTransaction(() -> {
            database.sql()
                    .sql(
                            "INSERT INTO project (id, owner_id, slug, title, created_at, edited_at) VALUES (?, ?, ?, ?, ?, ?)")
                    .params(id.value(), owner.id().value(), slug, title, now, now)
                    .update();
            insertMember(id, owner.id(), Access.OWNER);
        });
    }

    void rename(ProjectId id, String title) {
        database.inTransaction(() -> database.sql()
                .sql("UPDATE project SET title = ? WHERE id = ?")
                .params(checkTitle(title), id.value())
                .update());
    }

    void setBinned(ProjectId id, boolean binned) {
        database.inTransaction(() -> database.sql()
                .sql("UPDATE project SET binned_at = ? WHERE id = ?")
                .param(binned ? System.currentTimeMillis() : null)
                .param(id.value())
                .update());
    }

    void remove(ProjectId id) {
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM project WHERE id = ?")
                .param(id.value())
                .update());
    }

    public void noteEdited(ProjectId id) {
        database.sql()
                .sql("UPDATE project SET edited_at = ? WHERE id = ?")
                .params(System.currentTimeMillis(), id.value())
                .update();
    }

    List<Member> members(ProjectId id) {
        return database
                .sql()
                .sql("SELECT * FROM project_member WHERE project_id = ?")
                .param(id.value())
                .query((row, n) ->
                        Map.entry(new AccountId(row.getString("account_id")), Access.valueOf(row.getString("access"))))
                .list()
                .stream()
                .map(member -> new Member(accounts.find(member.getKey()).orElseThrow(), member.getValue()))
                .sorted(Comparator.comparing(Member::access)
                        .reversed()
                        .thenComparing(member -> member.account().username()))
                .toList();
    }

    /** Sets or, with null, ends someone's access. */
    synchronized void setMember(ProjectId id, AccountId account, @Nullable Access access) {
        database.inTransaction(() -> {
            database.sql()
                    .sql("DELETE FROM project_member WHERE project_id = ? AND account_id = ?")
                    .params(id.value(), account.value())
                    .update();
            if (access != null) {
                insertMember(id, account, access);
            }
        });
    }

    private void insertMember(ProjectId id, AccountId account, Access access) {
        database.sql()
                .sql("INSERT INTO project_member (project_id, account_id, access) VALUES (?, ?, ?)")
                .params(id.value(), account.value(), access.name())
                .update();
    }

    static String checkTitle(String title) {
        if (title.isBlank()
                || title.strip().length() > MAX_TITLE_LENGTH
                || title.strip().chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid("Give the project a name: one line of up to " + MAX_TITLE_LENGTH + " characters.");
        }
        return title.strip();
    }

    /** A title cut to the limit, for those that we make up. */
    public static String fitTitle(String title) {
        return title.codePoints()
                .limit(MAX_TITLE_LENGTH / 2)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private String freeSlug(Account owner, String title) {
        String plain = Normalizer.normalize(title, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        String stem = plain.isEmpty() ? "game" : plain;
        var taken = database.sql()
                .sql("SELECT slug FROM project WHERE owner_id = ?")
                .param(owner.id().value())
                .query(String.class)
                .set();
        String slug = stem;
        for (int n = 2; taken.contains(slug); n++) {
            slug = stem + "-" + n;
        }
        return slug;
    }

    private static Project read(ResultSet row) throws SQLException {
        return new Project(
                new ProjectId(row.getString("id")),
                row.getString("title"),
                row.getString("slug"),
                row.getString("username"),
                Access.valueOf(row.getString("access")),
                Instant.ofEpochMilli(row.getLong("edited_at")),
                row.getObject("binned_at") != null);
    }
}
