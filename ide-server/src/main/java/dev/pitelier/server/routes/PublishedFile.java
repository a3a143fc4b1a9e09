package dev.pitelier.server.routes;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One file of a published game or its engine, in the form that a visitor's browser takes. */
record PublishedFile(String name, File stored, boolean isCompressed) {
    static final String PAGE = "index.html";

    static Optional<PublishedFile> find(Path folder, String name, @Nullable String acceptedEncodings) {
        var compressed = new File(folder.toFile(), name + ".gz");
        if (acceptedEncodings != null && acceptedEncodings.contains("gzip") && compressed.isFile()) {
            return Optional.of(new PublishedFile(name, compressed, true));
        }
        var plain = new File(folder.toFile(), name);
        return plain.isFile() ? Optional.of(new PublishedFile(name, plain, false)) : Optional.empty();
    }

    /** The others are named by their content. */
    boolean mayChange() {
        return name.equals(PAGE) || name.equals(GameList.PICTURE);
    }

    void headers(String securityPolicy, boolean isPublic, BiConsumer<String, String> header) {
        header.accept("Content-Type", typeOf(name));
        header.accept("Vary", "Accept-Encoding");
        header.accept("Content-Security-Policy", securityPolicy);
        header.accept(
                "Cache-Control",
                !isPublic ? "no-cache, private" : mayChange() ? "no-cache" : "max-age=31536000, public, immutable");
        if (isCompressed) {
            header.accept("Content-Encoding", "gzip");
        }
    }

    /** For our own files only. */
    static String typeOf(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "html" -> "text/html;charset=UTF-8";
            case "js" -> "text/javascript;charset=UTF-8";
            case "css" -> "text/css;charset=UTF-8";
            case "png" -> "image/png";
            case "txt" -> "text/plain;charset=UTF-8";
            case "wasm" -> "application/wasm";
            default -> "application/octet-stream";
        };
    }
}
