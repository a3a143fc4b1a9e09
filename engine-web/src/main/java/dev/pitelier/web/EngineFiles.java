package dev.pitelier.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The files of the browser player, which this module's build puts in its jar. They belong in one folder. */
public final class EngineFiles {
    /** The ES module that exports {@code startGame} and {@code startViewport}, for pages such as the IDE. */
    public static final String LIBRARY = "player.js";

    static final String PAGE_SCRIPT = "page.js";
    static final String PAGE_STYLE = "page.css";
    static final List<String> ENGINES = List.of("engine.wasm", "engine-loader.js", "engine.js", "worker.js");

    private EngineFiles() {}

    public static List<String> names() {
        return List.of(
                LIBRARY, PAGE_SCRIPT, PAGE_STYLE, ENGINES.get(0), ENGINES.get(1), ENGINES.get(2), ENGINES.get(3));
    }

    /** The content of one of {@link #names()}. */
    public static byte[] read(String name) {
        if (!names().contains(name)) {
            throw new IllegalArgumentException("The browser player has no file named " + name);
        }
        return resource("player/" + name);
    }

    static byte[] resource(String path) {
        try (InputStream in = EngineFiles.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("The browser player lacks " + path + ". Build the engine-web module.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
