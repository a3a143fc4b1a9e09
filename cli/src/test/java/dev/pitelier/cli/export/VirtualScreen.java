package dev.pitelier.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;

/** An X server with no screen behind it, for real windows and real key presses. */
final class VirtualScreen implements AutoCloseable {
    private final Process server;
    private final String display;

    VirtualScreen() throws IOException {
        server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
    }

    /** A program on this screen, with no sound device, and with its errors among its output. */
    ProcessBuilder program(String... command) {
        ProcessBuilder program = new ProcessBuilder(command).redirectErrorStream(true);
        program.environment().putAll(Map.of("DISPLAY", display, "ALSOFT_DRIVERS", "null"));
        program.environment().remove("WAYLAND_DISPLAY");
        return program;
    }

    void xdotool(String... arguments) throws IOException, InterruptedException {
        assertThat(program(Stream.concat(Stream.of("xdotool"), Stream.of(arguments))
                                .toArray(String[]::new))
                        .start()
                        .waitFor())
                .isZero();
    }

    @Override
    public void close() {
        server.destroy();
    }
}
