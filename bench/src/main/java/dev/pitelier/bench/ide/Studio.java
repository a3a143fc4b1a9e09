package dev.pitelier.bench.ide;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.server.IdeServer;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** A server with one account, on a data folder that is thrown away. */
final class Studio implements AutoCloseable {
    private final Path data = Files.createTempDirectory("pitelier-bench-");
    private final IdeServer server = IdeServer.start(
            new IdeServer.Options(data, "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), Map.of()));
    private final Account account;

    Studio() throws IOException {
        Accounts accounts = server.ide().accounts();
        account = accounts.createAdministrator(
                accounts.setupToken().orElseThrow(),
                "admin",
                "",
                UUID.randomUUID().toString());
    }

    int port() {
        return server.port();
    }

    /** Makes a project, and opens its editor through a port that leads to this server. */
    Page open(BrowserContext browser, int port, String title, String template, Consumer<Draft> prepare) {
        Project project = server.ide().projects().createFromTemplate(account, title, template);
        try (EditorSession session = server.ide().sessions().open(account, project.id())) {
            session.change("Prepare", prepare);
        }
        Page page = browser.newPage();
        page.navigate(
                "http://" + Chromium.HOST + ":" + port + "/" + server.entrance(account, "project/" + project.id()));
        return page;
    }

    @Override
    public void close() {
        server.close();
        Disk.discard(data);
    }
}
