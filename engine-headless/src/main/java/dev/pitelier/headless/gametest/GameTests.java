package dev.pitelier.headless.gametest;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the tests of one game. */
public final class GameTests {
    /** Tests and their helpers live here. The game is given none of it, and a test can import nothing else of the project. */
    public static final String FOLDER = "res://tests/";

    /**
     * The built-in function that a rewritten {@code assert} reports its parts to: {@code NOTE(line)} starts one, and
     * {@code NOTE(line, source, value)} records a part and returns the value.
     */
    public static final String NOTE = "__pite_note__";

    private final Pack game;
    private final Function<String, @Nullable CompiledModule> modules;
    private final Function<String, byte @Nullable []> files;

    /**
     * @param modules finds what tests import, by dotted name: the files in {@link #FOLDER}, and the library
     * @param files reads a replay in that folder by its {@code res://} path
     */
    public GameTests(
            Pack pack, Function<String, @Nullable CompiledModule> modules, Function<String, byte @Nullable []> files) {
        this.files = files;
        this.modules = modules;
        Pack.Builder withoutTests = Pack.builder();
        pack.modules().keySet().stream().filter(path -> path.startsWith(FOLDER)).forEach(withoutTests::remove);
        game = pack.with(withoutTests.build());
    }

    /** Runs the tests of a file that the filter accepts by name, in order. Each gets a fresh VM and fresh games. */
    public void run(CompiledModule file, Predicate<String> filter, Consumer<TestResult> results) {
        List<String> names = new ArrayList<>();
        TestResult discovery = new TestRun(game, modules, files).discover(file, names);
        if (!discovery.passed()) {
            results.accept(discovery);
            return;
        }
        names.stream()
                .filter(filter)
                .forEach(name -> results.accept(new TestRun(game, modules, files).run(file, name)));
    }
}
