package dev.pitelier.bench.games;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A game on our WebAssembly build and on a peer, taking turns on one page. */
final class InChromium {
    private static final int ROUNDS = 15;
    private static final int FRAMES_A_ROUND = 8;
    private static final String START = """
            async ([peer, name, data]) => {
              window.ours = await (await import('./pitelier.mjs')).play(`${name}.pack`);
              window.theirs = await (await import(`./${peer}.mjs`))[name](JSON.parse(data));
              window.play = (side, frames) =>
                Array.from({ length: frames }, side.frame).reduce((a, b) => a + b) / frames;
            }""";

    private InChromium() {}

    static Ratio compare(Path folder, Contest contest, String peer) throws IOException {
        Files.write(
                folder.resolve(contest.name() + ".pack"),
                PackFormat.write(contest.game().pack()));
        try (StaticSite site = StaticSite.serve(folder);
                BrowserContext context = Chromium.newContext()) {
            Page page = context.newPage();
            page.onPageError(System.err::println);
            page.navigate(site.url(""));
            page.evaluate(START, List.of(peer, contest.name(), contest.json()));
            Ratio.of(Contest.WARM_UP / FRAMES_A_ROUND, () -> play(page, "ours"), () -> play(page, "theirs"));
            contest.requireSame(number(page, "ours.outcome()"), number(page, "theirs.outcome()"));
            return Ratio.of(ROUNDS, () -> play(page, "ours"), () -> play(page, "theirs"));
        }
    }

    private static double play(Page page, String side) {
        return number(page, "play(" + side + ", " + FRAMES_A_ROUND + ")");
    }

    private static double number(Page page, String expression) {
        return ((Number) requireNonNull(page.evaluate(expression))).doubleValue();
    }
}
