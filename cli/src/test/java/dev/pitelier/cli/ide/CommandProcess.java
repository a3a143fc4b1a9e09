package dev.pitelier.cli.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.cli.Pitelier;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** {@code pitelier serve} or {@code edit} in a process of its own. */
final class CommandProcess implements AutoCloseable {
    final Process process;

    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final Thread reader;

    CommandProcess(Path folder, String... arguments) throws IOException {
        this(java(Pitelier.class, arguments).directory(folder.toFile()));
    }

    CommandProcess(ProcessBuilder program) throws IOException {
        process = program.redirectErrorStream(true).start();
        reader = Thread.ofPlatform()
                .daemon()
                .start(() -> process.inputReader(UTF_8).lines().forEach(lines::add));
    }

    static ProcessBuilder java(Class<?> main, String... arguments) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** Waits for the address that it prints. */
    URI address() {
        await().atMost(LiveClient.PATIENCE).until(() -> output().contains("http://") || !process.isAlive());
        assertThat(output()).contains("http://");
        return URI.create(output().replaceFirst("(?s).*?(http://\\S+).*", "$1"));
    }

    String output() {
        return String.join("\n", lines);
    }

    /** Ends it with SIGKILL, and reads the rest of what it printed. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
        await().atMost(LiveClient.PATIENCE).until(() -> !reader.isAlive());
    }
}
