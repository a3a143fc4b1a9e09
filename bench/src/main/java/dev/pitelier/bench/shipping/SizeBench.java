package dev.pitelier.bench.shipping;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.bench.measure.Commands;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** {@code bench/size}. */
public final class SizeBench {
    private static final int FRAMES = 300;
    private static final int FRAME_BYTES = 240 * 135 * 2;

    private SizeBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(
                Files.createDirectories(Path.of(System.getProperty("pitelier.root", "."), "bench/target")), "size");
        Commands.run(folder, "new game --template minimal-2d");
        Commands.run(folder, "export web --path game --out site");
        Ratio.printAmount(
                "minimal-2d before its first frame, gzipped", download(folder.resolve("site")) / 1e3, "KB", 700);

        Commands.run(folder, "export linux --zip --path game --out linux");
        Ratio.printAmount(
                "minimal-2d for Linux, with its runtime, zipped",
                Files.size(folder.resolve("linux/game-linux.zip")) / 1e6,
                "MB",
                40);

        Commands.run(folder, "new gems --template gem-collector");
        Commands.run(folder, "run --path gems --headless --frames " + FRAMES + " --display spans --spans");
        Ratio.printAmount(
                "gem-collector standing still at 240 x 135, of full frames",
                100.0 * Files.size(folder.resolve("spans")) / FRAMES / FRAME_BYTES,
                "%",
                10);
    }

    private static int download(Path export) throws IOException {
        List<String> fetched = new ArrayList<>();
        try (StaticSite site = StaticSite.serve(export);
                BrowserContext context = Chromium.newContext()) {
            Page page = context.newPage();
            page.onRequest(request -> fetched.add(request.url()));
            page.navigate(site.url("index.html"));
            page.waitForSelector("body[data-state=running]");
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (String url : fetched) {
            if (url.startsWith("http")) {
                try (GZIPOutputStream gzip = new GZIPOutputStream(all)) {
                    Files.copy(export.resolve(URI.create(url).getPath().substring(1)), gzip);
                }
            }
        }
        return all.size();
    }
}
