package dev.pitelier.templates;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a folder of this module's resources, whether they are in a jar or loose. */
final class ResourceFolder {
    private static final String ROOT = "dev/pitelier/templates/";

    private ResourceFolder() {}

    /** Every file below {@code folder}, by its path from there with forward slashes. */
    static SortedMap<String, byte[]> read(String folder) {
        try {
            Path module = Path.of(ResourceFolder.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(module)) {
                return read(module.resolve(ROOT + folder));
            }
            try (FileSystem jar = FileSystems.newFileSystem(module)) {
                return read(jar.getPath(ROOT + folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static SortedMap<String, byte[]> read(Path folder) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
