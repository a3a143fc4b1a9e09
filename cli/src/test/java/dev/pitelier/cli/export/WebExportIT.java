package dev.pitelier.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An exported template plays wherever it is put. CI tries one, and a long run tries them all. */
class WebExportIT {
    @TempDir
    Path folder;

    static Stream<String> templates() {
        return Boolean.getBoolean("pitelier.long")
                ? Templates.all().stream().map(Template::id)
                : Stream.of("gem-collector");
    }

    private static void awaitRunning(Frame frame) {
        frame.locator("body:not([data-state=loading])").waitFor();
        assertThat(frame.locator("body").getAttribute("data-state")).isEqualTo("running");
    }

    @ParameterizedTest
    @MethodSource("templates")
    void itPlaysInASubFolderInAFrameFromADiskOfflineAndByTouch(String template) throws IOException {
        CommandRun.in(folder, "new", "game", "--template", template);
        assertThat(CommandRun.in(folder, "export", "web", "--path", "game", "--out", "site/games/mine")
                        .exitCode())
                .isZero();
        assertThat(CommandRun.in(folder, "export", "web", "--path", "game", "--out", "stick", "--single-file")
                        .exitCode())
                .isZero();
        List<String> errors = new ArrayList<>();
        try (BrowserContext phone = Chromium.newContext(new Browser.NewContextOptions()
                .setViewportSize(667, 375)
                .setHasTouch(true)
                .setIsMobile(true))) {
            Page page = phone.newPage();
            page.onPageError(errors::add);
            page.onConsoleMessage(message -> {
                if (message.text().contains("Traceback")) {
                    errors.add(message.text());
                }
            });
            String secure;
            try (StaticSite site = StaticSite.serve(folder.resolve("site"))) {
                Files.writeString(
                        folder.resolve("site/index.html"), "<iframe src='" + site.url("games/mine/") + "'></iframe>");
                page.navigate(site.url("").replace(Chromium.HOST, Chromium.OTHER_HOST));
                awaitRunning(page.frames().getLast());

                page.navigate(folder.resolve("stick/index.html").toUri().toString());
                awaitRunning(page.mainFrame());

                // Only a secure page may be kept offline, and localhost counts as one.
                secure = site.url("games/mine/").replace(Chromium.HOST, "localhost");
                page.navigate(secure);
                awaitRunning(page.mainFrame());
                page.waitForFunction("navigator.serviceWorker.controller !== null");
            }
            page.navigate(secure);
            awaitRunning(page.mainFrame());

            page.touchscreen().tap(333, 180);
            page.locator(".touch-stick, .touch-button").first().tap();
            Optional.ofNullable(System.getProperty("pitelier.screenshots"))
                    .ifPresent(shots ->
                            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(shots, template + ".png"))));
        }
        assertThat(errors).isEmpty();
    }
}
