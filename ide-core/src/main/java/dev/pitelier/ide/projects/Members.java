package dev.pitelier.ide.projects;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Who may open a project. Its owner adds people by name, or gives out a link that expires. Methods throw {@link Refusal}. */
public final class Members {
    private static final Duration MAX_INVITATION_LIFE = Duration.ofDays(30);

    /** @param id names it, and is no secret */
    public record Invitation(String id, ProjectId project, Access access, Instant expiresAt) {}

    /** What someone who has a link is shown. An administrator's link also lets a newcomer make an account. */
    public record Welcome(Project project, Account host, Access access) {}

    private final Database database;
    private final Catalog catalog;
    private final Accounts accounts;
    private final OpenProjects open;

    public Members(Database database, Catalog catalog, Accounts accounts, OpenProjects open) {
        this.database = database;
        this.catalog = catalog;
        this.accounts = accounts;
        this.open = open;
    }

    /** The owner first. */
    public List<Member> list(Account account, ProjectId project) {
        catalog.require(account, project, Access.VIEWER);
        return catalog.members(project);
    }

    /** Adds someone, or changes what they may do. */
    public void grant(Account owner, ProjectId project, String username, Access access) {
        catalog.require(owner, project, Access.OWNER);
        accounts.supervision().requireOutside(owner);
        Account member = accounts.find(username)
                .orElseThrow(() -> Refusal.notFound("Nobody here has the username \"" + username.strip()
                        + "\". Check the spelling, or send them a link."));
        if (member.id().equals(owner.id()) || access == Access.OWNER) {
            throw Refusal.invalid("A project has one owner, and that is you.");
        }
        if (!catalog.members(project).contains(new Member(member, access))) {
            catalog.setMember(project, member.id(), access);
            open.expel(project, member.id(), "What you may do in this project has changed.");
        }
    }

    /** The owner may remove anyone else, and anyone else may leave. Their open editors are cut off before this returns. */
    public void remove(Account account, ProjectId project, AccountId member) {
        boolean leaving = member.equals(account.id());
        if (catalog.require(account, project, leaving ? Access.VIEWER : Access.OWNER)
                                .access()
                        == Access.OWNER
                && leaving) {
            throw Refusal.invalid("The owner cannot leave a project. Move it to the bin instead.");
        }
        catalog.setMember(project, member, null);
        open.expel(project, member, "You are no longer a member of this project.");
    }

    /** Gives the secret of the link {@code /join/<secret>}, which cannot be seen again. Any number of people may use it. */
    public String invite(Account owner, ProjectId project, Access access, Duration life) {
        catalog.require(owner, project, Access.OWNER);
        accounts.supervision().requireOutside(owner);
        if (access == Access.OWNER || life.compareTo(MAX_INVITATION_LIFE) > 0) {
            throw Refusal.invalid(
                    "A link makes editors or viewers, and lasts up to " + MAX_INVITATION_LIFE.toDays() + " days.");
        }
        String secret = Tokens.random(24);
        long now = System.currentTimeMillis();
        database.inTransaction(() -> {
            database.sql()
                    .sql("DELETE FROM invitation WHERE expires_at < ?")
                    .param(now)
                    .update();
            database.sql()
                    .sql("INSERT INTO invitation (secret_hash, project_id, access, expires_at) VALUES (?, ?, ?, ?)")
                    .params(Tokens.sha256(secret), project.value(), access.name(), now + life.toMillis())
                    .update();
        });
        return secret;
    }

    /** The links that still work. */
    public List<Invitation> invitations(Account owner, ProjectId project) {
        catalog.require(owner, project, Access.OWNER);
        return database.sql()
                .sql("SELECT * FROM invitation WHERE project_id = ? AND expires_at > ? ORDER BY expires_at")
                .params(project.value(), System.currentTimeMillis())
                .query((row, n) -> read(row))
                .list();
    }

    public void revoke(Account owner, Invitation invitation) {
        catalog.require(owner, invitation.project, Access.OWNER);
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM invitation WHERE secret_hash = ? AND project_id = ?")
                .params(invitation.id, invitation.project.value())
                .update());
    }

    public Welcome welcome(String secret) {
        Refusal expired = Refusal.notFound("This invitation has expired or was taken back. Ask for a new link.");
        Invitation invitation = database.sql()
                .sql("SELECT * FROM invitation WHERE secret_hash = ? AND expires_at > ?")
                .params(Tokens.sha256(secret), System.currentTimeMillis())
                .query((row, n) -> read(row))
                .optional()
                .orElseThrow(() -> expired);
        Account host = catalog.members(invitation.project).getFirst().account();
        Project project = catalog.require(host, invitation.project, Access.OWNER);
        if (project.binned()) {
            throw expired;
        }
        return new Welcome(project, host, invitation.access);
    }

    /** Joins by a link. It never takes away from what someone may already do. */
    public ProjectId join(Account account, String secret) {
        Welcome welcome = welcome(secret);
        ProjectId project = welcome.project.id();
        if (catalog.members(project).stream()
                .noneMatch(member -> member.account().id().equals(account.id())
                        && member.access().includes(welcome.access))) {
            grant(welcome.host, project, account.username(), welcome.access);
        }
        return project;
    }

    /** Makes an account for someone whom an administrator has invited, and joins with it. */
    public Account joinAsNewcomer(String secret, String username, String displayName, String password) {
        Account account = accounts.create(welcome(secret).host, username, displayName, password, Account.Role.MEMBER);
        join(account, secret);
        return account;
    }

    private static Invitation read(ResultSet row) throws SQLException {
        return new Invitation(
                row.getString("secret_hash"),
                new ProjectId(row.getString("project_id")),
                Access.valueOf(row.getString("access")),
                Instant.ofEpochMilli(row.getLong("expires_at")));
    }
}
