package dev.pitelier.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.templates.Templates;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.web.EngineFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The number of cores never changes a game. */
class FlockIT {
    private static final String PLAY = """
            async (workers) => {
              window.game?.stop();
              const { startGame } = await import('./player.js');
              const pack = new Uint8Array(await (await fetch('game.pack')).arrayBuffer());
              const canvas = document.querySelector('canvas');
              window.game = await startGame({ canvas, pack, workers, seed: 0, paused: true, target: 'wasm' });
              await game.step(30);
              return game.stateHash();
            }""";

    @TempDir
    Path folder;

    @Test
    void theFlockHasOneStateOnAnyNumberOfThreadsAndWebWorkers() throws IOException {
        assertThat(CommandRun.in(folder, "new", "flock", "--template", "flock").exitCode())
                .isZero();
        String hash = headlessHash(0);
        try (StaticSite site = StaticSite.serve(publish());
                BrowserContext browser = Chromium.newContext()) {
            Page page = browser.newPage();
            page.navigate(site.url("index.html"));
            for (int workers : List.of(1, 2, 8)) {
                assertThat(headlessHash(workers)).isEqualTo(hash);
                assertThat(page.evaluate(PLAY, workers)).isEqualTo(hash);
            }
        }
    }

    private String headlessHash(int workers) {
        CommandRun run = CommandRun.in(
                folder.resolve("flock"), "run", "--headless", "--frames", "30", "--workers", "" + workers, "--json");
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
        return run.json().path("data").path("state_hash").asString();
    }

    private Path publish() throws IOException {
        MemoryFiles files = new MemoryFiles();
        Templates.find("flock").orElseThrow().files().forEach((path, bytes) -> files.put(ResPath.of(path), bytes));
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.write(
                site.resolve("game.pack"),
                PackFormat.write(PackBuilder.forPreview().build(files).pack()));
        Files.writeString(site.resolve("index.html"), "<!doctype html><canvas style='width: 1280px; height: 720px'>");
        for (String name : EngineFiles.names()) {
            Files.write(site.resolve(name), EngineFiles.read(name));
        }
        return site;
    }
}
