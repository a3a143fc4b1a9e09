package dev.pitelier.server.code;

import dev.pitelier.compiler.linker.Library;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.reference.Stubs;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.lsp.Dialect;
import dev.pitelier.lsp.Installation;
import dev.pitelier.lsp.LanguageGateway;
import dev.pitelier.lsp.Unavailable;
import dev.pitelier.server.settings.ServerSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The server's one gateway to Pyright, set up when the first editor needs it. */
@Component
public final class Languages implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Languages.class);
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(250);
    private static final int PROJECTS_FOR_EACH_PAUSE = 10;
    private static final int MOST_PAUSES = 12;

    private final ServerSettings.Pyright settings;
    private final Path mirrors;
    private @Nullable LanguageGateway gateway;
    private @Nullable String absence;

    Languages(ServerSettings settings, DataFolder data) {
        this.settings = settings.pyright();
        mirrors = data.scratch().resolve("code-mirrors");
        absence = this.settings.enabled() ? null : "Completion and type checks are turned off on this server.";
    }

    /** The branch's helper, which from now on also adds Pyright's findings to its problems. */
    public CodeHelp help(EditorSession session) {
        return session.companion(CodeHelp.class, (workspace, problems) -> new CodeHelp(this, workspace, problems));
    }

    /** @throws Refusal saying what is missing */
    synchronized LanguageGateway gateway() throws IOException {
        if (gateway == null && absence == null) {
            try {
                gateway = new LanguageGateway(
                        Installation.find(Optional.ofNullable(settings.folder())), dialect(), mirrors, (int)
                                settings.memory().toMegabytes());
            } catch (Unavailable e) {
                LOG.warn(e.getMessage());
                absence = e.getMessage();
            }
        }
        if (gateway == null) {
            throw Refusal.notFound(String.valueOf(absence));
        }
        return gateway;
    }

    /** How long typing must rest before it is checked. In a crowd that is longer, which leaves Pyright time to complete. */
    synchronized Duration checkingPause() {
        int projects = gateway == null ? 0 : gateway.size();
        return SHORTEST_PAUSE.multipliedBy(Math.clamp(projects / PROJECTS_FOR_EACH_PAUSE, 1, MOST_PAUSES));
    }

    private static Dialect dialect() {
        return new Dialect(Map.of("pite", Stubs.pite(BuiltIns.api()), "pite_test", Stubs.piteTest()), Library::has);
    }

    @Override
    public synchronized void close() {
        if (gateway != null) {
            gateway.close();
        }
    }
}
