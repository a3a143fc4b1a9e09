package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;

/**
 * Converts between project paths and the system's. Names go through {@code file:} URIs, which carry raw bytes, because
 * under the C locale Java cannot turn an accented name into a string or back.
 */
public final class FileNames {
    private FileNames() {}

    /** {@code relative}, with {@code /} between names, under {@code folder}. */
    public static Path resolve(Path folder, String relative) {
        if (isAscii(relative)) return folder.resolve(relative);
        var uri = new StringBuilder(folder.toAbsolutePath().toUri().toASCIIString());
        if (uri.charAt(uri.length() - 1) != '/') uri.append('/');
        for (byte b : relative.getBytes(UTF_8)) {
            uri.append(b == '/' ? "/" : "%" + HexFormat.of().toHexDigits(b));
        }
        return Path.of(URI.create(uri.toString()));
    }

    /** The last name of {@code file}, in Unicode's composed form. */
    public static String name(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isAscii(name)) return name;
        String path = file.toUri().getPath();
        int end = path.endsWith("/") ? path.length() - 1 : path.length();
        return Normalizer.normalize(path.substring(path.lastIndexOf('/', end - 1) + 1, end), Normalizer.Form.NFC);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) return false;
        }
        return true;
    }
}
