package dev.pitelier.cli.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a plain script sees of the world: the terminal, the clock, and the modules in its folder. */
final class ConsoleHost implements Host, AutoCloseable {
    /** Output is buffered, as a write for each line would be slow, and is flushed this often. */
    private static final long FLUSH_MILLIS = 40;

    private static final double NANOS = 1e9;

    private final Terminal terminal;
    private final FolderModules modules;
    private final List<String> arguments;
    private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final StringBuilder captured = new StringBuilder();
    private final ScheduledExecutorService flusher = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // Flushing a PrintWriter cannot fail.
    ConsoleHost(Terminal terminal, Path folder, List<String> arguments) {
        this.terminal = terminal;
        this.arguments = arguments;
        modules = new FolderModules(
                folder,
                failed -> Errors.of(
                        Errors.SYNTAX_ERROR,
                        "in an imported file\n" + failed.report().stripTrailing()));
        flusher.scheduleWithFixedDelay(terminal.out()::flush, FLUSH_MILLIS, FLUSH_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** What the script printed under {@code --json}, where standard output is the envelope's. */
    String captured() {
        return captured.toString();
    }

    /** The script runs on the compiler's large thread. */
    @Override
    public int stackAllowance() {
        return 10 * Limits.HOST_STACK;
    }

    @Override
    public void write(String text) {
        if (terminal.isJson()) {
            captured.append(text);
        } else {
            terminal.out().write(text);
        }
    }

    @Override
    public void writeError(String text) {
        terminal.out().flush();
        terminal.err().write(text);
        terminal.err().flush();
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        return modules.find(name);
    }

    @Override
    public @Nullable String readLine() {
        terminal.out().flush();
        try {
            return input.readLine();
        } catch (IOException failure) {
            throw Errors.of(Errors.OS_ERROR, "cannot read the input: " + failure.getMessage());
        }
    }

    @Override
    public void sleep(double seconds) {
        try {
            Thread.sleep(Duration.ofNanos((long) (seconds * NANOS)));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Errors.withArgs(Errors.KEYBOARD_INTERRUPT);
        }
    }

    @Override
    public double time() {
        Instant now = Instant.now();
        return now.getEpochSecond() + now.getNano() / NANOS;
    }

    @Override
    public long seed() {
        return ThreadLocalRandom.current().nextLong();
    }

    @Override
    public List<String> arguments() {
        return arguments;
    }

    @Override
    public void close() {
        flusher.shutdown();
        terminal.out().flush();
    }
}
