package dev.pitelier.bench.measure;

import dev.pitelier.web.EngineFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page from which a benchmark can import {@code player.js}. */
public final class PlayerPage {
    private PlayerPage() {}

    /** Writes {@code index.html}, and the browser player beside it. */
    public static void write(Path folder, String html) throws IOException {
        Files.writeString(folder.resolve("index.html"), html);
        for (String name : EngineFiles.names()) {
            Files.write(folder.resolve(name), EngineFiles.read(name));
        }
    }
}
