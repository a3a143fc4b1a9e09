package dev.pitelier.ide.storage;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.ide.rules.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/** One setting of {@code pitelier.properties}, for the commands that work without Spring. */
public final class SettingsFile {
    private SettingsFile() {}

    static Optional<String> read(Path file, String key) {
        var settings = new Properties();
        try {
            settings.load(new StringReader(text(file).replaceFirst("^\u00ef\u00bb\u00bf", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw Refusal.invalid("Cannot read " + file + ": " + e.getMessage());
        }
        return Optional.ofNullable(settings.getProperty(key)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Sets one value, and keeps every other line. */
    public static void write(Path file, String key, String value) throws IOException {
        String others = text(file).replaceAll("(?m)^[ \\t]*" + Pattern.quote(key) + "[ \\t=:].*\\R?", "");
        var setting = new Properties();
        setting.setProperty(key, value);
        var escaped = new ByteArrayOutputStream();
        setting.store(escaped, null);
        String line = escaped.toString(StandardCharsets.ISO_8859_1)
                .replaceFirst("#.*\\R", "")
                .replace("\\:", ":")
                .replace("\\=", "=");
        AtomicFiles.write(
                file,
                (others + (others.isEmpty() || others.endsWith("\n") ? "" : "\n") + line)
                        .getBytes(StandardCharsets.ISO_8859_1));
    }

    private static String text(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
    }
}
