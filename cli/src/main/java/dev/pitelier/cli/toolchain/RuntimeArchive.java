package dev.pitelier.cli.toolchain;

import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.Desktop;
import dev.pitelier.cli.terminal.CommandFailure;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Reads a Java runtime from a .zip or .tar.gz, as its makers publish it. */
final class RuntimeArchive {
    /** Packed or unpacked. A whole JDK is a third of this. */
    static final int MAX_BYTES = 1 << 30;

    private static final int OLDEST_JAVA = 21;

    private RuntimeArchive() {}

    static Bundle read(Path archive, String shownName, Desktop system) throws IOException {
        Bundle all = unpack(archive, shownName);
        String java = system == Desktop.WINDOWS ? "bin/java.exe" : "bin/java";
        String home = all.files().keySet().stream()
                .filter(path -> path.equals(java) || path.endsWith("/" + java))
                .map(path -> path.substring(0, path.length() - java.length()))
                .min(Comparator.comparingInt(String::length))
                .orElseThrow(() -> new CommandFailure(shownName + " has no " + java
                        + ". Give the .zip or .tar.gz of a Java runtime for " + system.id() + "."));
        Bundle runtime = new Bundle();
        all.files().forEach((path, bytes) -> {
            String inner = path.startsWith(home) ? path.substring(home.length()) : "";
            if (!inner.isEmpty()) {
                runtime.add(
                        inner,
                        bytes,
                        all.isProgram(path) || inner.startsWith("bin/") || inner.equals("lib/jspawnhelper"));
            }
        });
        check(runtime, shownName, system);
        return runtime;
    }

    /** Such as {@code 21.0.5 for x86_64}. */
    static String describe(Bundle runtime) throws IOException {
        return release(runtime, "JAVA_VERSION") + " for " + release(runtime, "OS_ARCH");
    }

    private static void check(Bundle runtime, String shownName, Desktop system) throws IOException {
        String major = release(runtime, "JAVA_VERSION").replaceAll("\\D.*", "");
        if (!major.matches("\\d{1,4}") || Integer.parseInt(major) < OLDEST_JAVA) {
            throw new CommandFailure(shownName + " is not Java " + OLDEST_JAVA
                    + " or newer, by its release file. Give a newer runtime.");
        }
        String library = switch (system) {
            case LINUX -> "libjava.so";
            case WINDOWS -> "java.dll";
            case MACOS -> "libjava.dylib";
        };
        if (runtime.files().keySet().stream().noneMatch(path -> path.endsWith("/" + library))) {
            throw new CommandFailure(shownName + " is a runtime for another system than " + system.id() + ": it has no "
                    + library + ".");
        }
    }

    private static String release(Bundle runtime, String key) throws IOException {
        Properties release = new Properties();
        release.load(new ByteArrayInputStream(runtime.files().getOrDefault("release", new byte[0])));
        return release.getProperty(key, "unknown").replace("\"", "");
    }

    /** Links are left out: in a runtime they only repeat licences. */
    private static Bundle unpack(Path archive, String shownName) throws IOException {
        Bundle all = new Bundle();
        int room = MAX_BYTES;
        try (InputStream file = new BufferedInputStream(Files.newInputStream(archive));
                ArchiveInputStream<?> entries = open(file)) {
            for (ArchiveEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                TarArchiveEntry tar = entry instanceof TarArchiveEntry packed ? packed : null;
                if (entry.isDirectory() || (tar != null && (tar.isSymbolicLink() || tar.isLink()))) {
                    continue;
                }
                String path = entry.getName().replaceFirst("^\\./", "");
                if (path.matches("(?s).*[\\\\:\\p{Cntrl}].*")
                        || Stream.of(path.split("/", -1)).anyMatch(part -> part.isEmpty() || part.equals(".."))) {
                    throw new CommandFailure(shownName + " holds a path that leaves its folder, so it was not used.");
                }
                byte[] bytes = entries.readNBytes(room);
                room -= bytes.length;
                if (room == 0) {
                    throw new CommandFailure(
                            shownName + " unpacks to more than the limit of 1 GB. Give a runtime (JRE).");
                }
                all.add(path, bytes, tar != null && (tar.getMode() & 0b1_000_000) != 0);
            }
        } catch (IOException e) {
            throw new CommandFailure(shownName + " is not a whole .zip or .tar.gz. Fetch it again.", e);
        }
        return all;
    }

    private static ArchiveInputStream<?> open(InputStream file) throws IOException {
        file.mark(1);
        boolean isZip = file.read() == 'P';
        file.reset();
        return isZip ? new ZipArchiveInputStream(file) : new TarArchiveInputStream(new GzipCompressorInputStream(file));
    }
}
