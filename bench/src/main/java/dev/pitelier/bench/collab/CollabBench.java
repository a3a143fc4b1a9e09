package dev.pitelier.bench.collab;

import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.server.IdeServer;
import dev.pitelier.server.security.SignInCookies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The entry of {@code bench/collab}. An argument gives the seconds of editing to measure. */
public final class CollabBench {
    private static final int SECONDS = 20;

    private CollabBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("collab-bench-");
        Path data = folder.resolve("data");
        try (IdeServer server = IdeServer.start(
                new IdeServer.Options(data, "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), Map.of()))) {
            Accounts accounts = server.ide().accounts();
            Account owner =
                    accounts.createAdministrator(accounts.setupToken().orElseThrow(), "owner", "", Tokens.random(16));
            new LiveEdits(server, SignInCookies.nameFor(data), owner)
                    .run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : SECONDS);
            new GitWork(server.ide(), owner, folder.resolve("clone")).run();
        } finally {
            Disk.discard(folder);
        }
    }
}
