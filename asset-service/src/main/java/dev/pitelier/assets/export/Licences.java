package dev.pitelier.assets.export;

import dev.pitelier.assets.fonts.FontBaker;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The notices that must travel with what an export bundles. */
public final class Licences {
    public static final String FILE = "licences.txt";

    private Licences() {}

    public static String ofWebPlayer() {
        return resource("engine-licences.txt") + "\n==== Inter, the default font ====\n\n" + FontBaker.defaultLicence();
    }

    static String ofDesktopPlayer() {
        return ofWebPlayer() + "\n\n" + resource("desktop-licences.txt");
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Licences.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
