package dev.pitelier.lsp;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The programs that run Pyright.
 *
 * @param pyright the folder of the npm package
 * @param bubblewrap the sandbox, where it is installed and allowed to run
 */
public record Installation(Path node, Path pyright, Optional<Path> bubblewrap) {
    private static final Logger LOG = LoggerFactory.getLogger(Installation.class);
    private static final String SCRIPT = "langserver.index.js";
    private static final List<String> SYSTEM_FOLDERS = List.of("/usr", "/lib", "/lib64", "/bin");
    private static final int PROBE_SECONDS = 10;

    /**
     * Looks for Node.js on the PATH, and for Pyright in the given folder, or else beside or above Pitelier's own files.
     *
     * @throws Unavailable naming what is missing
     */
    public static Installation find(Optional<Path> pyrightFolder) {
        Path node = onPath("node")
                .or(() -> onPath("node.exe"))
                .orElseThrow(() -> new Unavailable(
                        "Completion and type checks are off, because the server has no Node.js on its PATH."));
        Path pyright = pyrightFolder
                .or(Installation::nearOurFiles)
                .filter(folder -> Files.isRegularFile(folder.resolve(SCRIPT)))
                .orElseThrow(() ->
                        new Unavailable("Completion and type checks are off, because the server cannot find Pyright."));
        var sandboxed = new Installation(real(node), real(pyright), onPath("bwrap"));
        return sandboxed.bubblewrap.isEmpty() || sandboxed.sandboxWorks() ? sandboxed : sandboxed.withoutSandbox();
    }

    Installation withoutSandbox() {
        return new Installation(node, pyright, Optional.empty());
    }

    /** The command for a language server that may read {@code mirrors}. */
    List<String> command(Path mirrors, int heapMegabytes) {
        List<String> command = sandbox(List.of(pyright, mirrors));
        command.addAll(List.of(
                node.toString(),
                "--max-old-space-size=" + heapMegabytes,
                pyright.resolve(SCRIPT).toString(),
                "--stdio"));
        return command;
    }

    private List<String> sandbox(List<Path> readable) {
        var command = new ArrayList<String>();
        bubblewrap.ifPresent(program -> {
            command.addAll(List.of(
                    program.toString(),
                    "--unshare-all",
                    "--dev",
                    "/dev",
                    "--proc",
                    "/proc",
                    "--tmpfs",
                    "/tmp",
                    "--chdir",
                    "/tmp"));
            Stream.of(SYSTEM_FOLDERS, List.of(node), readable)
                    .flatMap(List::stream)
                    .map(Object::toString)
                    .forEach(path -> command.addAll(List.of("--ro-bind-try", path, path)));
        });
        return command;
    }

    /** Containers and some distributions install bubblewrap but forbid what it needs. */
    private boolean sandboxWorks() {
        List<String> command = sandbox(List.of());
        command.addAll(List.of(node.toString(), "--version"));
        try {
            Process probe = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (probe.waitFor(PROBE_SECONDS, TimeUnit.SECONDS) && probe.exitValue() == 0) {
                return true;
            }
            probe.destroyForcibly();
        } catch (IOException e) {
            LOG.debug("Could not start bubblewrap", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        LOG.info("bubblewrap cannot run here, so Pyright runs without it");
        return false;
    }

    private static Optional<Path> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isBlank())
                .map(folder -> new File(folder, program))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    private static Optional<Path> nearOurFiles() {
        try {
            Path start = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Stream.iterate(start, Objects::nonNull, Path::getParent)
                    .map(folder -> folder.resolve("node_modules").resolve("pyright"))
                    .filter(Files::isDirectory)
                    .findFirst();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new Unavailable(
                    "Completion and type checks are off, because the server cannot read Pyright or Node.js.", e);
        }
    }
}
