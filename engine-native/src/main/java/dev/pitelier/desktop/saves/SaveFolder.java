package dev.pitelier.desktop.saves;

import dev.pitelier.engine.saving.SaveStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game's saves, a file each. */
public final class SaveFolder implements SaveStore {
    private static final int LONGEST_NAME = 40;
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private final Path folder;

    SaveFolder(Path folder) {
        this.folder = folder;
    }

    /** The folder of the game with this key, which is its author and name. No other key leads to it. */
    public static SaveFolder of(String gameKey) {
        return new SaveFolder(userData().resolve("pitelier").resolve("saves").resolve(folderName(gameKey)));
    }

    public Path folder() {
        return folder;
    }

    @Override
    public byte @Nullable [] read(String name) {
        try {
            return Files.readAllBytes(fileOf(name));
        } catch (NoSuchFileException neverSaved) {
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException("could not read " + fileOf(name), e);
        }
    }

    @Override
    public void write(String name, byte @Nullable [] bytes) {
        try {
            if (bytes == null) {
                Files.deleteIfExists(fileOf(name));
            } else {
                replace(fileOf(name), bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("could not write " + fileOf(name) + ". Is the disk full or read-only?", e);
        }
    }

    static String folderName(String gameKey) {
        String readable = gameKey.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
        return readable.substring(0, Math.min(LONGEST_NAME, readable.length())) + "-"
                + UUID.nameUUIDFromBytes(gameKey.getBytes(StandardCharsets.UTF_8));
    }

    private void replace(Path file, byte[] bytes) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Capitals are marked, as some disks ignore case, and the prefix keeps off names that Windows reserves. */
    private Path fileOf(String name) {
        return folder.resolve("save-" + CAPITAL.matcher(name).replaceAll("+$0"));
    }

    private static Path userData() {
        String system = System.getProperty("os.name", "");
        String given = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_DATA_HOME");
        if (given != null && !given.isBlank()) {
            return Path.of(given);
        }
        return Path.of(
                System.getProperty("user.home"),
                system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    }
}
