package dev.pitelier.bench.ide;

import com.microsoft.playwright.BrowserContext;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** The editor's waits: under the hand with and without latency, then for play, reload and a large scene. */
public final class IdeBench {
    private static final Duration LATENCY = Duration.ofMillis(100);
    private static final int ROUNDS = Integer.getInteger("pitelier.rounds", 11);
    private static final int WARM_UP_ROUNDS = ROUNDS / 3;

    private IdeBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Studio studio = new Studio();
                SlowLink slow = new SlowLink(studio.port(), LATENCY);
                BrowserContext nearBrowser = Chromium.newContext()) {
            Hands near = open(studio, nearBrowser, studio.port());
            try (BrowserContext farBrowser = Chromium.newContext()) {
                underTheHand(open(studio, farBrowser, slow.port()), near);
            }
            onLoopback(near);
        }
    }

    private static Hands open(Studio studio, BrowserContext browser, int port) {
        return new Hands(studio.open(browser, port, "Bench", Workload.TEMPLATE, Workload::write));
    }

    private static void underTheHand(Hands far, Hands near) {
        String remark = "with 100 ms of latency, against none";
        List.of(far, near).forEach(Hands::openScript);
        Ratio.of(ROUNDS, far::type, near::type).print("Typing", "ms", remark);
        List.of(far, near).forEach(Hands::openMainScene);
        Ratio.of(ROUNDS, far::drag, near::drag).print("Dragging", "ms", remark);
        List.of(far, near).forEach(Hands::takeBrush);
        Ratio.of(ROUNDS, far::paint, near::paint).print("Painting", "ms", remark);
        List.of(far, near).forEach(Hands::openPicture);
        Ratio.of(ROUNDS, far::draw, near::draw).print("Drawing on 512 x 512", "ms", remark);
        near.openMainScene();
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
