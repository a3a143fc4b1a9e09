package dev.pitelier.cli.toolchain;

import dev.pitelier.assets.export.Bundle;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;

/** The Java that Pitelier runs on, cut down to what a game needs. */
final class HostRuntime {
    private HostRuntime() {}

    static boolean isAvailable() {
        return shipped().isPresent() || ToolProvider.findFirst("jlink").isPresent();
    }

    static Optional<Bundle> find() throws IOException {
        Optional<Path> shipped = shipped();
        if (shipped.isPresent()) {
            return Optional.of(Bundle.read(shipped.get()));
        }
        Optional<ToolProvider> linker = ToolProvider.findFirst("jlink");
        if (linker.isEmpty()) {
            return Optional.empty();
        }
        Path scratch = Files.createTempDirectory("pitelier-runtime");
        try {
            Path image = scratch.resolve("runtime");
            PrintWriter ignored = new PrintWriter(new StringWriter());
            // Some systems' Java comes without what the linker reads. The export then says that it needs Java.
            int status = linker.get()
                    .run(
                            ignored,
                            ignored,
                            "--add-modules",
                            "java.base,java.sql,jdk.unsupported",
                            "--strip-java-debug-attributes",
                            "--no-header-files",
                            "--no-man-pages",
                            "--output",
                            image.toString());
            return status == 0 ? Optional.of(Bundle.read(image)) : Optional.empty();
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
    }

    /** An archive's own Java has no linker, so the archive brings the result. */
    private static Optional<Path> shipped() {
        return Optional.ofNullable(System.getProperty("pitelier.home"))
                .map(home -> Path.of(home, "player-runtime"))
                .filter(Files::isDirectory);
    }
}
