package dev.pitelier.cli.terminal;

import java.io.PrintWriter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Writes the one object that {@code --json} prints. It streams, since data binding would double the start-up time. */
final class Envelope {
    private static final int SCHEMA_VERSION = 1;

    private Envelope() {}

    static void write(PrintWriter out, String command, Outcome outcome, List<String> causes) {
        Map<String, Object> envelope = new LinkedHashMap<>();
        envelope.put("schema_version", SCHEMA_VERSION);
        envelope.put("command", command);
        envelope.put("ok", outcome.exitCode() == 0);
        if (outcome.data() != null) {
            envelope.put("data", outcome.data());
        }
        if (outcome.failure() != null) {
            Map<String, Object> error = new LinkedHashMap<>();
            error.put("message", outcome.failure());
            error.put("chain", causes);
            envelope.put("error", error);
        }
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), out)) {
            writeValue(json, envelope);
        }
        out.println();
    }

    private static void writeValue(JsonGenerator json, @Nullable Object value) {
        switch (value) {
            case null -> json.writeNull();
            case Boolean flag -> json.writeBoolean(flag);
            case Double number -> json.writeNumber(number);
            case Number number -> json.writeNumber(number.toString());
            case Map<?, ?> map -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    json.writeName(String.valueOf(entry.getKey()));
                    writeValue(json, entry.getValue());
                }
                json.writeEndObject();
            }
            case Collection<?> items -> {
                json.writeStartArray();
                items.forEach(item -> writeValue(json, item));
                json.writeEndArray();
            }
            default -> json.writeString(value.toString());
        }
    }
}
