package dev.pitelier.ide;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ide.accounts.SignIns;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.Catalog;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.remotes.RemotePolicy;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ide.sharing.Exports;
import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.sharing.ShareLinks;
import dev.pitelier.ide.sharing.Visitors;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Everything that the IDE does, over one data folder. The server gives it screens and routes. */
public final class Ide implements AutoCloseable {
    /** The one project of {@code pitelier edit}. */
    public static final ProjectId LOCAL_PROJECT = new ProjectId("local");

    /**
     * What the administrator decides.
     *
     * @param localFolder under {@code pitelier edit}, the project's own folder
     */
    public record Settings(Quotas quotas, Duration signInLife, RemotePolicy remotes, Optional<Path> localFolder) {
        public static final Settings DEFAULT =
                new Settings(Quotas.DEFAULT, Duration.ofDays(14), RemotePolicy.NONE, Optional.empty());
    }

    private final Database database;
    private final Accounts accounts;
    private final SignIns signIns;
    private final Catalog catalog;
    private final Sessions sessions;
    private final Projects projects;
    private final Members members;
    private final GitTokens gitTokens;
    private final Remotes remotes;
    private final ShareLinks links;
    private final Exports exports;
    private final Optional<Account> localAccount;

    /** The caller closes the data folder, after this. */
    public Ide(DataFolder data, Settings settings, Player player) {
        Repositories.warmUp(data.scratch());
        database = new Database(data);
        accounts = new Accounts(database);
        signIns = new SignIns(database, accounts, settings.signInLife);
        catalog = new Catalog(database, accounts);
        gitTokens = new GitTokens(database, accounts);
        remotes = new Remotes(database, data, settings.remotes, settings.quotas);
        exports = new Exports(data, player);
        links = new ShareLinks(database, data, player);
        sessions = new Sessions(
                catalog,
                new Sessions.Records(accounts, links, remotes),
                settings.quotas,
                id -> new ProjectFolder(
                        data.project(id.value()), settings.localFolder.filter(folder -> id.equals(LOCAL_PROJECT))));
        projects = new Projects(catalog, sessions, data, settings.quotas, links::revokeAll);
        members = new Members(database, catalog, accounts, sessions);
        localAccount = settings.localFolder.map(this::adopt);
    }

    private Account adopt(Path folder) {
        Account account = accounts.local(System.getProperty("user.name", ""));
        catalog.addLocal(LOCAL_PROJECT, account, String.valueOf(folder.getFileName()));
        return account;
    }

    public Database database() {
        return database;
    }

    public Accounts accounts() {
        return accounts;
    }

    public SignIns signIns() {
        return signIns;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Projects projects() {
        return projects;
    }

    public Members members() {
        return members;
    }

    public GitTokens gitTokens() {
        return gitTokens;
    }

    public Remotes remotes() {
        return remotes;
    }

    public ShareLinks links() {
        return links;
    }

    public Visitors visitors() {
        return new Visitors(links, catalog, projects);
    }

    public Exports exports() {
        return exports;
    }

    public Sessions sessions() {
        return sessions;
    }

    /** Whom {@code pitelier edit} signs in. */
    public Optional<Account> localAccount() {
        return localAccount;
    }

    @Override
    public void close() {
        exports.close();
        sessions.close();
        links.close();
        database.close();
    }
}
