package dev.pitelier.cli.toolchain;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.Desktop;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier toolchain download}. */
@Command(
        name = "download",
        description = "Keep a Java runtime, 21 or newer, for a system's exports.",
        footer = {
            "%nExamples:",
            "  pitelier toolchain download windows jre-21-windows-x64.zip",
            "  pitelier toolchain download macos URL --sha256 CHECKSUM"
        })
final class DownloadCommand implements Subcommand {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Parameters(index = "0", paramLabel = "SYSTEM", description = "linux, windows or macos.")
    private Desktop system = Desktop.host();

    @Parameters(index = "1", paramLabel = "SOURCE", description = "The URL or the file of a .zip or .tar.gz.")
    private String source = "";

    @Option(
            names = "--sha256",
            paramLabel = "HEX",
            description = "The archive's checksum, as its makers publish it. A URL needs one.")
    private @Nullable String checksum;

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        if (!source.matches("(?i)https?://.*")) {
            return keep(terminal, terminal.resolve(Path.of(source)));
        }
        if (checksum == null) {
            throw new CommandFailure("A download needs --sha256, the checksum that its makers publish beside it.");
        }
        Path archive = Files.createTempFile("pitelier-runtime", ".download");
        try {
            terminal.progress("Downloading " + source);
            fetch(archive);
            return keep(terminal, archive);
        } finally {
            Files.delete(archive);
        }
    }

    private void fetch(Path archive) throws InterruptedException {
        try (HttpClient client = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .proxy(ProxySelector.getDefault())
                .connectTimeout(PATIENCE)
                .build()) {
            HttpResponse<InputStream> response = client.send(
                    HttpRequest.newBuilder(URI.create(source)).timeout(PATIENCE).build(),
                    HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = BoundedInputStream.builder()
                    .setInputStream(response.body())
                    .setMaxCount(RuntimeArchive.MAX_BYTES)
                    .get()) {
                if (response.statusCode() != 200) {
                    throw new CommandFailure(source + " answered " + response.statusCode() + ". Check the address.");
                }
                Files.copy(body, archive, StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new CommandFailure("Could not download " + source + ". Check the address and the network.", e);
        }
    }

    private Outcome keep(Terminal terminal, Path archive) throws IOException {
        String actual;
        try (InputStream in = Files.newInputStream(archive)) {
            actual = DigestUtils.sha256Hex(in);
        }
        if (checksum != null && !actual.equalsIgnoreCase(checksum.strip())) {
            throw new CommandFailure(
                    source + " has the checksum " + actual + ", not the one given, so it was not used.");
        }
        terminal.progress("Unpacking");
        Bundle runtime = RuntimeArchive.read(archive, source, system);
        Runtimes.ofUser().keep(system, runtime);
        terminal.result("Exports for " + system.id() + " now bundle Java " + RuntimeArchive.describe(runtime) + ".");
        return Outcome.ok(Map.of("platform", system.id(), "sha256", actual));
    }
}
