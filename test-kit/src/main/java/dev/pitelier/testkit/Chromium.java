package dev.pitelier.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The installed Chromium, started once for all the tests of a JVM. Each test takes a fresh context. */
public final class Chromium {
    /**
     * A name that this browser maps to loopback. Unlike {@code localhost} it is no secure context, so pages meet what
     * they would on a school's plain HTTP.
     */
    public static final String HOST = "pitelier.test";

    /** A second such name, for tests that need two origins. */
    public static final String OTHER_HOST = "elsewhere.test";

    private static final int TIMEOUT_MILLIS = 90_000;

    private static @Nullable Browser browser;

    private Chromium() {}

    /** A context of a small laptop's size, with no cookies or storage. The caller closes it. */
    public static BrowserContext newContext() {
        return newContext(new Browser.NewContextOptions().setViewportSize(1366, 768));
    }

    public static synchronized BrowserContext newContext(Browser.NewContextOptions options) {
        if (browser == null) {
            browser = launch();
        }
        BrowserContext context = browser.newContext(options);
        context.setDefaultTimeout(TIMEOUT_MILLIS);
        return context;
    }

    private static Browser launch() {
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(Programs.require(
                                "PITELIER_TEST_CHROMIUM", List.of("chromium", "chromium-browser", "google-chrome")))
                        .setArgs(List.of(
                                "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND,"
                                        + " EXCLUDE 127.0.0.1, EXCLUDE localhost",
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--disable-quic")));
    }
}
