package dev.pitelier.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A game put together in code. It starts at the first call that needs it running. Scripts and scenes that are changed
 * after that reach it through {@link #reload()}.
 *
 * <pre>{@code
 * TestGame game = new TestGame();
 * game.add("hero", "Node2D").at(10, 20).script("""
 *         class Hero(pite.Node2D):
 *             def _process(self, delta):
 *                 print(pite.held.space)
 *         """);
 * assertThat(game.press("Space").step(1).console()).containsExactly("True");
 * }</pre>
 */
public final class TestGame {
    public static final String MAIN = "res://scenes/main.ptscn";

    private final Map<String, TestScene> scenes = new LinkedHashMap<>();
    private final Map<String, CompiledModule> modules = new LinkedHashMap<>();
    private final Map<String, List<String>> actions = new LinkedHashMap<>();
    private final Map<String, PropertyType> customProperties = new LinkedHashMap<>();
    private final Map<String, Value> options = new LinkedHashMap<>();
    private final Pack.Builder pack = Pack.builder();
    private final List<String> console = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private Consumer<GameBuilder> setUp = builder -> {};
    private int apiLevel = ApiLevel.CURRENT;
    private double fps = 60;
    private Pack running;
    private Game game;

    /** Starts with a main scene that holds one Node2D, whose id is {@code root}. */
    public TestGame() {
        scene("main").add("root", "Node2D");
    }

    /** A game whose one node, {@code node}, runs these statements in {@code _ready}. */
    public static TestGame ready(String type, String statements) {
        TestGame game = new TestGame();
        game.add("node", type)
                .script("class Script(pite." + type + "):\n    def _ready(self):\n" + statements.indent(8));
        return game;
    }

    /** Adds a node under the main scene's root. */
    public TestNode add(String id, String type) {
        return scene("main").add(id, type);
    }

    public TestNode root() {
        return scene("main").root();
    }

    /** The scene at {@code res://scenes/NAME.ptscn}, made if it is new. */
    public TestScene scene(String name) {
        return scenes.computeIfAbsent("res://scenes/" + name + ".ptscn", path -> new TestScene(this));
    }

    /** Adds or replaces a Python file, exactly as given. */
    public TestGame module(String path, String source) {
        String name = path.substring("res://".length(), path.length() - ".py".length());
        switch (PythonCompiler.compile(name.replace('/', '.'), path, source)) {
            case Compilation.Compiled compiled -> modules.put(path, compiled.module());
            case Compilation.Failed failed -> throw new AssertionError(failed.report());
        }
        return this;
    }

    public TestGame action(String name, String... bindings) {
        actions.put(name, List.of(bindings));
        return this;
    }

    public TestGame customProperty(String name, PropertyType type) {
        customProperties.put(name, type);
        return this;
    }

    /** Sets a key of pite.toml, named {@code table.key}, to what {@link TestNode#set} takes. */
    public TestGame option(String key, Object value) {
        options.put(key, TestNode.value(value));
        return this;
    }

    public TestGame apiLevel(int level) {
        apiLevel = level;
        return this;
    }

    public TestGame fps(double framesPerSecond) {
        fps = framesPerSecond;
        return this;
    }

    /** Adds images, sounds, atlases, maps and the like. */
    public TestGame assets(Consumer<Pack.Builder> add) {
        add.accept(pack);
        return this;
    }

    /** Supplies resources, plugins or a seed. */
    public TestGame with(Consumer<GameBuilder> more) {
        setUp = setUp.andThen(more);
        return this;
    }

    /** The game as it is described now, after a trip through its stored form. */
    public Pack pack() {
        pack.settings(new Settings("test", MAIN, 1280, 720, apiLevel, customProperties, options));
        pack.inputMap(new InputMap(actions));
        scenes.forEach((path, scene) -> pack.scene(path, scene.data()));
        modules.forEach((path, module) -> pack.module(path, Bytes.of(BytecodeFormat.write(module))));
        Library.link(modules.values())
                .forEach((name, module) -> pack.libraryModule(name, Bytes.of(BytecodeFormat.write(module))));
        return PackFormat.read(PackFormat.write(pack.build()));
    }

    /** The running game, after its {@code _ready} hooks. */
    public Game game() {
        if (game == null) {
            running = pack();
            GameBuilder builder = Game.builder(running).console(new ConsoleSink() {
                @Override
                public void line(String text) {
                    console.add(text);
                }

                @Override
                public void problem(Problem problem) {
                    problems.add(problem);
                }
            });
            setUp.accept(builder);
            game = builder.build();
            game.start();
        }
        return game;
    }

    /** Hot-reloads what changed since the game started, or since the last reload. */
    public TestGame reload() {
        Game started = game();
        Pack edited = pack();
        started.patch(edited.since(running));
        running = edited;
        return this;
    }

    public TestGame step(int frames) {
        for (int i = 0; i < frames; i++) {
            game().frame(1 / fps);
        }
        return this;
    }

    /** Puts a key down, by its name in input.pite.toml. */
    public TestGame press(String key) {
        return send(new InputEvent.KeyChange(Key.named(key), true));
    }

    public TestGame release(String key) {
        return send(new InputEvent.KeyChange(Key.named(key), false));
    }

    public TestGame mouse(double x, double y) {
        return send(new InputEvent.MouseMove(x, y));
    }

    public TestGame send(InputEvent event) {
        game().input(event);
        return this;
    }

    /** The live node with this id. */
    public Node node(String id) {
        Node node = game().tree().find(id);
        assertThat(node).as("the node %s", id).isNotNull();
        return node;
    }

    /** Every printed line. Fails if anything went wrong: use {@link #printed()} where that is expected. */
    public List<String> console() {
        assertThat(problems().stream().map(problem -> problem.summary() + "\n" + problem.traceback()))
                .isEmpty();
        return printed();
    }

    public List<String> printed() {
        game();
        return console;
    }

    public List<Problem> problems() {
        game();
        return problems;
    }

    /** Each problem as one line. */
    public List<String> messages() {
        return problems().stream().map(Problem::summary).toList();
    }
}
