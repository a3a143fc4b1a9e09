package dev.pitelier.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;

/**
 * The only view that Pyright gets of a project: its Python files, in a folder of their own.
 *
 * <p>Pyright follows relative imports wherever they lead. So the mirror lies {@link #DEPTH} folders deep, under names
 * that no import can spell, and no text in it keeps a run of dots long enough to climb out of those.
 */
final class Mirror {
    private static final int DEPTH = 12;

    private final Path top;
    private final Path root;

    /** Where each part of a project lies, innermost first. Packages lie above the rest, where its imports find them. */
    private final SequencedMap<String, Path> places = new LinkedHashMap<>();

    Mirror(Path workspace) throws IOException {
        top = Files.createTempDirectory(workspace, "mirror-");
        Path plugins = top.resolve("-/".repeat(DEPTH));
        Path vendor = plugins.resolve("vendor-files");
        root = Files.createDirectories(vendor.resolve("project-files"));
        places.put("", root);
        places.put("vendor/", vendor);
        places.put("plugins/", plugins);
    }

    String uri(String path) {
        return file(path).toUri().toString();
    }

    /** The project's path for a URI, or nothing for any place outside the project. */
    Optional<String> path(String uri) {
        try {
            Path file = Path.of(new URI(uri)).normalize();
            return places.entrySet().stream()
                    .filter(place -> file.startsWith(place.getValue()))
                    .findFirst()
                    .map(place -> place.getKey()
                            + place.getValue().relativize(file).toString().replace(File.separatorChar, '/'));
        } catch (URISyntaxException | IllegalArgumentException | FileSystemNotFoundException e) {
            return Optional.empty();
        }
    }

    /** Takes the server's folders out of a message. */
    String scrub(String message) {
        String plain = message;
        for (var place : places.entrySet()) {
            plain = plain.replace(place.getValue() + File.separator, place.getKey());
        }
        return plain.replace(top.toString(), "").replace(top.getParent() + File.separator, "");
    }

    void write(String path, String text) throws IOException {
        Path file = file(path);
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(file, confine(text).getBytes(UTF_8));
    }

    void delete(String path) throws IOException {
        Files.deleteIfExists(file(path));
    }

    void discard() throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private Path file(String path) {
        String part = path.substring(0, path.indexOf('/') + 1);
        Path place = places.getOrDefault(part, root);
        Path file = place.resolve(places.containsKey(part) ? path.substring(part.length()) : path)
                .normalize();
        if (!file.startsWith(place) || !(path.endsWith(".py") || path.endsWith(".pyi"))) {
            throw new IllegalArgumentException("Not a Python file of the project: " + path);
        }
        return file;
    }

    /**
     * Turns into an underscore each dot that starts a run of more than {@link #DEPTH}, wherever it stands. Only a word
     * outside a comment ends a run, which is more than Python allows between an import's dots. Positions are kept.
     */
    static String confine(String text) {
        char[] chars = text.toCharArray();
        int run = 0;
        int runOnNextLine = 0;
        for (int i = chars.length - 1; i >= 0; i--) {
            char c = chars[i];
            if (c == '.') {
                if (++run > DEPTH) {
                    chars[i] = '_';
                }
            } else if (c == '\n' || c == '\r') {
                runOnNextLine = run;
            } else if (c == '#') {
                run = Math.max(run, runOnNextLine);
            } else if (c < 128 && Character.isLetterOrDigit(c)) {
                run = 0;
            }
        }
        return new String(chars);
    }
}
