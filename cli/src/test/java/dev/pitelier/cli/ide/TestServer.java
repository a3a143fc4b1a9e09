package dev.pitelier.cli.ide;

import com.microsoft.playwright.Page;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.server.IdeServer;
import dev.pitelier.server.security.SignInCookies;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationContext;

/** A real IDE in this JVM, on a free port and an empty data folder. */
public final class TestServer implements AutoCloseable {
    public static final String PASSWORD = "correct horse";

    private static TestServer shared;

    private final Path data;
    private final IdeServer server;

    private TestServer(Map<String, String> settings) {
        try {
            data = Files.createTempDirectory("pitelier-test-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server = IdeServer.start(
                new IdeServer.Options(data, "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), settings),
                new ChildGrader());
    }

    /** One server for all the tests of a JVM, which do not close it. Each makes its own accounts and projects. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            shared = start();
            shared.account("admin");
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** A server of one's own, with no account yet. */
    public static TestServer start() {
        // No test may reach an outside host. This one is then refused as private.
        return start(Map.of("pitelier.remotes.hosts", "127.0.0.1"));
    }

    public static TestServer start(Map<String, String> settings) {
        return new TestServer(settings);
    }

    public Ide ide() {
        return server.ide();
    }

    public ApplicationContext context() {
        return server.context();
    }

    public School school() {
        return server.school();
    }

    public Path data() {
        return data;
    }

    public int port() {
        return server.port();
    }

    /** Where {@link Chromium} finds a path, which has no leading slash. */
    public String url(String path) {
        return "http://" + Chromium.HOST + ":" + port() + "/" + path;
    }

    /** Where other clients find it. */
    public URI uri(String path) {
        return URI.create("http://127.0.0.1:" + port() + "/" + path);
    }

    /** The account of this name, made on first use. "admin" is the administrator. */
    public synchronized Account account(String name) {
        Accounts accounts = ide().accounts();
        accounts.setupToken().ifPresent(token -> accounts.createAdministrator(token, "admin", "", PASSWORD));
        return accounts.find(name)
                .orElseGet(() ->
                        accounts.create(accounts.find("admin").orElseThrow(), name, "", PASSWORD, Account.Role.MEMBER));
    }

    /** Signs a browser in, and leaves it on the dashboard. */
    public void signIn(Page page, String name) {
        signIn(page, name, "");
    }

    public void signIn(Page page, String name, String destination) {
        page.navigate(url(server.entrance(account(name), destination)));
    }

    /** The value of a {@code Cookie} header that signs this person in. */
    public String cookie(String name) {
        return SignInCookies.nameFor(data) + "=" + ide().signIns().begin(account(name));
    }

    @Override
    public void close() {
        server.close();
        Disk.discard(data);
    }
}
