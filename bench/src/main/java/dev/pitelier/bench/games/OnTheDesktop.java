package dev.pitelier.bench.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.bench.frame.Running;
import dev.pitelier.bench.measure.Ratio;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game on the JVM, in pygame and in Godot, none of them filling pixels. A peer is started anew for each round. */
final class OnTheDesktop {
    private static final int ROUNDS = 7;

    private OnTheDesktop() {}

    static void compare(Path folder, Contest contest) throws IOException {
        Files.writeString(folder.resolve(contest.name() + ".json"), contest.json());
        List<String> printed = new ArrayList<>();
        Running ours = new Running(contest.game(), printed::add).play(10 * Contest.WARM_UP);
        double outcome = Double.parseDouble(printed.getFirst());
        String pygame = "/usr/bin/python3 " + contest.name() + "_pygame.py";
        String godot = "godot3-server --fixed-fps 60 -s " + contest.name() + "_godot.gd";
        Ratio.of(ROUNDS, () -> frameMillis(folder, pygame, contest, outcome), ours::frameMillis)
                .printAtLeast("10,000 scripted sprites: pygame / the JVM", "ms", 3);
        Ratio.of(ROUNDS, () -> frameMillis(folder, godot, contest, outcome), ours::frameMillis)
                .printAtLeast("10,000 scripted sprites: Godot 3 / the JVM", "ms", 2);
    }

    private static double frameMillis(Path folder, String command, Contest contest, double ourOutcome) {
        var peer = new ProcessBuilder(command.split(" ", -1))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        peer.environment().put("HOME", folder.toString());
        try (BufferedReader output = peer.start().inputReader(UTF_8)) {
            List<String> lines = output.lines().toList();
            List<Double> numbers = lines.stream()
                    .filter(line -> line.matches("[\\d.]+"))
                    .map(Double::valueOf)
                    .toList();
            if (numbers.size() != 2) {
                throw new IllegalStateException(command + " printed: " + String.join("\n", lines));
            }
            contest.requireSame(ourOutcome, numbers.getFirst());
            return numbers.getLast();
        } catch (IOException e) {
            throw new UncheckedIOException("This needs Debian's python3-pygame and godot3-server.", e);
        }
    }
}
