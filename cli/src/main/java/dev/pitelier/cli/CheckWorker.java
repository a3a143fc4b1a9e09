package dev.pitelier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The server's child process for checks. For each line of input it runs {@code pitelier test}, and answers with the exit
 * code. Nothing of one game reaches the next, since the engine and the VM have no mutable statics.
 */
final class CheckWorker {
    private CheckWorker() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            System.out.println(test(JsonMapper.shared().readTree(line)));
        }
        System.exit(0);
    }

    private static int test(JsonNode request) throws IOException {
        try (var report = new PrintWriter(
                Files.newBufferedWriter(Path.of(request.path("report").asString())))) {
            return Pitelier.run(
                    Path.of(request.path("project").asString()),
                    report,
                    new PrintWriter(Writer.nullWriter()),
                    "test",
                    "--json",
                    "--replays",
                    request.path("replays").asString());
        }
    }
}
