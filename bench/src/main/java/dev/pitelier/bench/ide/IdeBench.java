package dev.pitelier.bench.ide;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.server.IdeServer;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** The editor's waits: under the hand with and without latency, then for play, reload and a large scene. */
public final class IdeBench {
    private static final Duration LATENCY = Duration.ofMillis(100);
    private static final int ROUNDS = 11;
    private static final int WARM_UP_ROUNDS = 3;

    private IdeBench() {}

    public static void main(String[] arguments) throws IOException {
        Path data = Files.createTempDirectory("pitelier-bench-");
        try (IdeServer server = IdeServer.start(
                        new IdeServer.Options(data, "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), Map.of()));
                SlowLink slow = new SlowLink(server.port(), LATENCY);
                BrowserContext nearBrowser = Chromium.newContext()) {
            Accounts accounts = server.ide().accounts();
            Account account = accounts.createAdministrator(
                    accounts.setupToken().orElseThrow(),
                    "bench",
                    "",
                    UUID.randomUUID().toString());
            Hands near = open(server, account, nearBrowser, server.port());
            try (BrowserContext farBrowser = Chromium.newContext()) {
                underTheHand(open(server, account, farBrowser, slow.port()), near);
            }
            onLoopback(near);
        } finally {
            Disk.discard(data);
        }
        System.exit(0);
    }

    private static Hands open(IdeServer server, Account account, BrowserContext browser, int port) {
        Project project = server.ide().projects().createFromTemplate(account, "Bench", Workload.TEMPLATE);
        try (EditorSession session = server.ide().sessions().open(account, project.id())) {
            session.change("Set up", Workload::write);
        }
        Page page = browser.newPage();
        page.navigate(
                "http://" + Chromium.HOST + ":" + port + "/" + server.entrance(account, "project/" + project.id()));
        return new Hands(page);
    }

    private static void underTheHand(Hands far, Hands near) {
        String remark = "with 100 ms of latency, against none";
        List.of(far, near).forEach(Hands::openScript);
        Ratio.of(ROUNDS, far::type, near::type).print("Typing", "ms", remark);
        List.of(far, near).forEach(Hands::openMainScene);
        Ratio.of(ROUNDS, far::drag, near::drag).print("Dragging", "ms", remark);
        List.of(far, near).forEach(Hands::takeBrush);
        Ratio.of(ROUNDS, far::paint, near::paint).print("Painting", "ms", remark);
    }

    private static void onLoopback(Hands hands) {
        Ratio.printAmount("Play to first frame", median(hands::play), "ms", 500);
        hands.openScript();
        Ratio.printAmount("Ctrl+S to the running game", median(hands::applyScript), "ms", 150);
        hands.stop();
        Ratio.printAmount("Open a 5,000-node scene", median(hands::openLargeScene), "ms", 2_000);
        Ratio.printAmount("Select in it", median(hands::select), "ms", 100);
    }

    private static double median(DoubleSupplier measure) {
        return Ratio.percentile(
                DoubleStream.generate(measure)
                        .limit(WARM_UP_ROUNDS + ROUNDS)
                        .skip(WARM_UP_ROUNDS)
                        .toArray(),
                50);
    }
}
