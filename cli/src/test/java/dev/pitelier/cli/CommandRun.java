package dev.pitelier.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command, in this JVM. */
public record CommandRun(int exitCode, String out, String err) {
    public static CommandRun in(Path folder, String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode = Pitelier.run(folder, new PrintWriter(out), new PrintWriter(err), arguments);
        return new CommandRun(exitCode, out.toString(), err.toString());
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }
}
