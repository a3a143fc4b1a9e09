package dev.pitelier.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The installed PostgreSQL, started once for all the tests of a JVM, on a free loopback port and a folder of its own. */
public final class Postgres {
    private static final Path DEBIAN = Path.of("/usr/lib/postgresql");
    private static @Nullable Postgres shared;

    private final Path programs = findPrograms();
    private final Path folder = Files.createTempDirectory("pitelier-postgres-");
    private final int port;
    private int databases;

    private Postgres() throws IOException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        if (isRoot()) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        run("initdb", "-D", "data", "-U", "pitelier", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        run(
                "pg_ctl",
                "-D",
                "data",
                "-l",
                "log",
                "-w",
                "-t",
                "180",
                "-o",
                "-h 127.0.0.1 -p " + port + " -k '' -F",
                "start");
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    }

    /** The JDBC address of a new, empty database. */
    public static synchronized String newDatabase() throws IOException {
        if (shared == null) {
            shared = new Postgres();
        }
        shared.databases++;
        String name = "test" + shared.databases;
        shared.run("createdb", "-h", "127.0.0.1", "-p", String.valueOf(shared.port), "-U", "pitelier", name);
        return "jdbc:postgresql://127.0.0.1:" + shared.port + "/" + name + "?user=pitelier";
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Path findPrograms() throws IOException {
        if (Files.isDirectory(DEBIAN)) {
            try (Stream<Path> versions = Files.list(DEBIAN)) {
                Optional<Path> found = versions.map(version -> version.resolve("bin"))
                        .filter(bin -> Files.exists(bin.resolve("initdb")))
                        .max(Comparator.naturalOrder());
                if (found.isPresent()) {
                    return found.get();
                }
            }
        }
        return requireNonNull(Programs.require("PITELIER_TEST_INITDB", List.of("initdb"))
                .toRealPath()
                .getParent());
    }

    /** PostgreSQL refuses to run as root. */
    private static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    private void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<String>(
                isRoot() ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed: " + output);
        }
    }

    private void stop() {
        try {
            run("pg_ctl", "-D", "data", "-m", "immediate", "stop");
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
