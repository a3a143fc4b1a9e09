package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive for this system, unpacked outside the checkout, with no Java, Node or Maven on the PATH. */
class DistributionIT {
    @TempDir
    Path folder;

    private ProcessBuilder pitelier(String... arguments) {
        ProcessBuilder program = new ProcessBuilder(
                Stream.concat(Stream.of(folder.resolve("tools/pitelier").toString()), Stream.of(arguments))
                        .toList());
        program.environment().clear();
        program.environment()
                .putAll(Map.of(
                        "PATH",
                        folder.resolve("tools").toString(),
                        "HOME",
                        folder.toString(),
                        "PITELIER_JAVA_OPTIONS",
                        "-XX:TieredStopAtLevel=1"));
        return program;
    }

    private void succeed(ProcessBuilder program) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        int status = program.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    @Test
    void itServesTheIdeWithCompletionAndExportsAGame() throws Exception {
        ProcessBuilder pack =
                new ProcessBuilder(System.getProperty("pitelier.root") + "/scripts/package", "--no-build", "archives");
        pack.environment().put("PITELIER_GZIP_LEVEL", "1");
        succeed(pack);
        succeed(new ProcessBuilder("sh", "-c", "tar -xzf archives/pitelier-*.tar.gz"));
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : List.of(
                "/usr/bin/dirname",
                "/usr/bin/readlink",
                "/usr/bin/locale",
                "/usr/bin/uname",
                folder + "/pitelier/pitelier")) {
            Files.createSymbolicLink(tools.resolve(Path.of(tool).getFileName()), Path.of(tool));
        }

        succeed(pitelier("new", "hop", "--template", "minimal-2d"));
        succeed(pitelier("export", "web", "--path", "hop"));
        succeed(pitelier("export", "linux", "--path", "hop"));
        assertThat(folder.resolve("hop/dist/hop-web/engine.wasm")).isNotEmptyFile();
        assertThat(folder.resolve("hop/dist/hop-linux/runtime/bin/java")).isExecutable();

        try (var command = new CommandProcess(pitelier("edit", "scripts/player.py", "--no-open")
                        .directory(folder.resolve("hop").toFile()));
                BrowserContext browser = Chromium.newContext()) {
            var tab = new CodeTab(browser.newPage());
            tab.page.navigate(command.address().toString());
            tab.typeAtEnd("\npite.rayc");
            await().pollInSameThread()
                    .atMost(LiveClient.PATIENCE)
                    .pollInterval(Duration.ofSeconds(2))
                    .until(() -> {
                        boolean offered = tab.page
                                        .locator(".cm-tooltip-autocomplete")
                                        .getByText("raycast")
                                        .count()
                                > 0;
                        tab.page.keyboard().press("Control+Space");
                        return offered;
                    });
        }
    }
}
