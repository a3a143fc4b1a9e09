package dev.pitelier.engine.game;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.chunks.MemoryWorlds;
import dev.pitelier.engine.chunks.ReplayWorlds;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.replay.Recorder;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.time.Clock;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Sets up a {@link Game}. */
public final class GameBuilder {
    private final Pack pack;
    private final AppBuilder app = new AppBuilder();
    private final List<Plugin> plugins = BuiltIns.plugins();
    private ConsoleSink console = ConsoleSink.SILENT;
    private SaveStore saves = SaveStore.inMemory();
    private WorldStore worlds = new MemoryWorlds();
    private @Nullable String scene;
    private DoubleSupplier stopwatch = () -> 0;
    private long seed;
    private boolean scripts = true;
    private boolean interpolates = true;
    private boolean records;

    GameBuilder(Pack pack) {
        this.pack = pack;
    }

    /** Starts in this scene instead of the project's main one. */
    public GameBuilder scene(String path) {
        scene = path;
        return this;
    }

    /** Sets what {@code random} starts from; zero by default. Live play should pick a fresh one. */
    public GameBuilder seed(long value) {
        seed = value;
        return this;
    }

    public GameBuilder console(ConsoleSink sink) {
        console = sink;
        return this;
    }

    /** Sets where saves go. By default they last only as long as the game. */
    public GameBuilder saves(SaveStore store) {
        saves = store;
        return this;
    }

    /** Sets where the changes to streaming worlds go. By default they last only as long as the game. */
    public GameBuilder worlds(WorldStore store) {
        worlds = store;
        return this;
    }

    /** Makes an editor's viewport: no script, timer or physics runs, and a frame only draws. */
    public GameBuilder scriptsOff() {
        scripts = false;
        return this;
    }

    /** Draws the last tick exactly, as a screenshot should, instead of a moment between the last two. */
    public GameBuilder interpolationOff() {
        interpolates = false;
        return this;
    }

    /** Gives the clock, in milliseconds, that {@link Game#timings()} measures with. No script can read it. */
    public GameBuilder stopwatch(DoubleSupplier milliseconds) {
        stopwatch = milliseconds;
        return this;
    }

    /** Keeps the log that {@link Game#recording()} gives. */
    public GameBuilder record() {
        records = true;
        return this;
    }

    /** Supplies something of the platform's, such as its graphics, for plugins to find. */
    public <T> GameBuilder resource(Class<T> type, T resource) {
        app.insert(type, resource);
        return this;
    }

    /** Adds a plugin after the built-in ones. */
    public GameBuilder plugin(Plugin plugin) {
        plugins.add(plugin);
        return this;
    }

    /** Builds the game. Its scene loads at {@link Game#start()}, or else with the first frame. */
    public Game build() {
        Content content = new Content(pack);
        String first = scene == null ? content.settings().mainScene() : scene;
        Recorder recorder = records ? new Recorder(seed, first) : null;
        app.insert(Content.class, content)
                .insert(Console.class, new Console(console))
                .insert(Clock.class, new Clock())
                .insert(Run.class, new Run(seed, scripts))
                .insert(SaveStore.class, recorder == null ? saves : recorder.watching(saves))
                .insert(WorldStore.class, worlds)
                .provide(Schema.class, GameBuilder::schema);
        for (Plugin plugin : plugins) {
            app.add(plugin);
        }
        App built = app.build();
        return new Game(built, first, new FrameLoop(built, interpolates, new FrameTimings(stopwatch)), recorder);
    }

    /** Builds a game that plays a recording again. It never writes saves, nor touches stored worlds. */
    public Playback replay(Replay replay) {
        return new Playback(seed(replay.seed()).scene(replay.scene()), replay, new ReplayWorlds(worlds));
    }

    /** The installed plugins' types, and then those of the project's own plugins. */
    private static Schema schema(App app) {
        Schema schema = app.get(ScriptApi.class).schema();
        List<PluginData> projectPlugins = app.get(Content.class).pack().plugins();
        for (PluginData plugin : projectPlugins == null ? List.<PluginData>of() : projectPlugins) {
            for (PluginData.TypeData type : plugin.nodeTypes()) {
                NodeType parent = schema.type(type.inherits());
                try {
                    if (parent == null) {
                        throw new IllegalArgumentException(
                                type.name() + " inherits " + type.inherits() + ", which is no node type");
                    }
                    schema = schema.with(List.of(type.declare(parent)));
                } catch (IllegalArgumentException e) {
                    app.get(Console.class)
                            .error("res://plugins/" + plugin.id() + "/plugin.toml", "", String.valueOf(e.getMessage()));
                }
            }
        }
        return schema;
    }
}
