package dev.pitelier.cli.toolchain;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.Desktop;
import dev.pitelier.cli.terminal.CommandFailure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/** The runtimes that are kept for exports, a folder for each system, with every file's checksum. */
public final class Runtimes {
    /** Under {@link #HEADING}, a line for each file: its SHA-256, x or - for its run bit, and its path. */
    private static final String RECORD = "checksums";

    private static final String HEADING = "pitelier-runtime 1";
    private static final String FILES = "files";

    private final Path folder;

    public Runtimes(Path folder) {
        this.folder = folder;
    }

    /** In {@code PITELIER_TOOLCHAIN}, or else in the user's cache. */
    public static Runtimes ofUser() {
        String chosen = System.getProperty("pitelier.toolchain", System.getenv("PITELIER_TOOLCHAIN"));
        String cache = System.getenv(Desktop.host() == Desktop.WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        Path base =
                cache == null || cache.isBlank() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache);
        return new Runtimes(
                chosen == null || chosen.isBlank() ? base.resolve("pitelier").resolve("toolchain") : Path.of(chosen));
    }

    Path folder() {
        return folder;
    }

    /** The runtime for an export: the one that was fetched, or else, for this system, our own. */
    public Optional<Bundle> forExport(Desktop system) throws IOException {
        if (has(system)) {
            return Optional.of(verified(system));
        }
        return system == Desktop.host() ? HostRuntime.find() : Optional.empty();
    }

    boolean has(Desktop system) {
        return Files.isRegularFile(folder.resolve(system.id()).resolve(RECORD));
    }

    /** @throws CommandFailure naming the first file that is missing or changed */
    Bundle verified(Desktop system) throws IOException {
        Path home = folder.resolve(system.id());
        List<String> lines = Files.readAllLines(home.resolve(RECORD));
        if (lines.isEmpty() || !lines.getFirst().equals(HEADING)) {
            throw damaged(system, RECORD);
        }
        Bundle runtime = new Bundle();
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split(" ", 3);
            Path file = home.resolve(FILES).resolve(fields[fields.length - 1]);
            byte[] bytes = fields.length == 3 && Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
            if (bytes == null || !DigestUtils.sha256Hex(bytes).equals(fields[0])) {
                throw damaged(system, fields[fields.length - 1]);
            }
            runtime.add(fields[2], bytes, fields[1].equals("x"));
        }
        return runtime;
    }

    /** Replaces the system's runtime, once the new one is written whole. */
    void keep(Desktop system, Bundle runtime) throws IOException {
        Path draft = Files.createTempDirectory(Files.createDirectories(folder), "draft");
        try {
            StringBuilder record = new StringBuilder(HEADING + "\n");
            for (Map.Entry<String, byte[]> file : runtime.files().entrySet()) {
                Path target = draft.resolve(FILES).resolve(file.getKey());
                PathUtils.createParentDirectories(target);
                Files.write(target, file.getValue());
                record.append(DigestUtils.sha256Hex(file.getValue()))
                        .append(runtime.isProgram(file.getKey()) ? " x " : " - ")
                        .append(file.getKey())
                        .append('\n');
            }
            Files.writeString(draft.resolve(RECORD), record, StandardCharsets.UTF_8);
            remove(system);
            Files.move(draft, folder.resolve(system.id()), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            if (Files.exists(draft)) {
                PathUtils.deleteDirectory(draft);
            }
        }
    }

    /** Says whether there was one. */
    boolean remove(Desktop system) throws IOException {
        boolean had = has(system);
        if (had) {
            PathUtils.deleteDirectory(folder.resolve(system.id()));
        }
        return had;
    }

    private static CommandFailure damaged(Desktop system, String path) {
        return new CommandFailure("The " + system.id() + " runtime is damaged: " + path
                + " is missing or changed. Fetch it again with: pitelier toolchain download " + system.id());
    }
}
