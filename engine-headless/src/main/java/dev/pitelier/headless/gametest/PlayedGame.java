package dev.pitelier.headless.gametest;

import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.Layers;
import dev.pitelier.engine.view.View;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code pite_test.Game}: a game that a test drives, and records. */
final class PlayedGame extends PyObject implements ConsoleSink {
    /** An hour at 60 frames a second, so that a loop around {@code step} ends. */
    private static final int MAX_FRAMES = 216_000;

    private static final int MAX_LINES = 100_000;

    final Game game;
    final SaveStore saves;
    final List<String> errors = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    private final TestRun run;
    private final double fps;
    private final boolean allowsErrors;
    private final List<String> lines = new ArrayList<>();
    private int raisedErrors;
    private int frames;

    PlayedGame(TestRun run, GameBuilder builder, SaveStore saves, double fps, boolean allowsErrors) {
        super(TestModule.GAME);
        this.run = run;
        this.saves = saves;
        this.fps = fps;
        this.allowsErrors = allowsErrors;
        game = builder.saves(saves).console(this).interpolationOff().record().build();
    }

    /** Plays a recording to its end, and then takes the test's input. */
    PlayedGame(TestRun run, Replay replay, boolean allowsErrors) {
        super(TestModule.GAME);
        this.run = run;
        this.allowsErrors = allowsErrors;
        fps = TestModule.DEFAULT_FPS;
        Playback playback =
                Game.builder(run.pack).console(this).interpolationOff().record().replay(replay);
        game = playback.game();
        saves = playback.saves();
        run.game = this;
        while (playback.reachFrame() && !game.hasQuit()) {
            countFrame();
            do {
                playback.nextFrame(false);
            } while (game.isWaiting());
            raiseErrors();
        }
        playback.leave(saves);
    }

    @Override
    public void line(String text) {
        if (lines.size() < MAX_LINES) {
            lines.add(text);
        }
        run.print(text);
    }

    @Override
    public void problem(Problem problem) {
        boolean isError = problem.severity() == Problem.Severity.ERROR;
        (isError ? errors : warnings).add(problem.summary());
        run.print((isError ? "error: " : "warning: ") + problem.summary());
    }

    void start() {
        game.start();
        raiseErrors();
    }

    Replay recording() {
        return game.recording();
    }

    List<String> printed() {
        game.app().get(Console.class).flush();
        return lines;
    }

    int framesIn(double seconds) {
        return (int) Math.min(Math.ceil(seconds * fps - Clock.EPSILON), MAX_FRAMES + 1);
    }

    void step(int count) {
        for (int i = 0; i < count; i++) {
            countFrame();
            for (Progress progress = game.frame(1 / fps, false);
                    progress == Progress.WAITING;
                    progress = game.resume()) {
                Thread.onSpinWait();
            }
            raiseErrors();
        }
    }

    private void countFrame() {
        if (++frames > MAX_FRAMES) {
            throw Errors.runtime("A test may play at most " + MAX_FRAMES + " frames. Look for a loop that never ends.");
        }
    }

    void hold(String key, int count) {
        setKey(key, true);
        step(count);
        setKey(key, false);
    }

    /** An action stands for its first binding. */
    void setKey(String name, boolean down) {
        Map<String, List<String>> actions =
                Objects.requireNonNullElse(run.pack.inputMap(), InputMap.EMPTY).actions();
        List<String> bindings = actions.getOrDefault(name, List.of());
        List<Key> keys = Key.chord(bindings.isEmpty() ? name : bindings.getFirst());
        if (keys == null) {
            List<String> known = new ArrayList<>(actions.keySet());
            Arrays.stream(Key.values()).map(Key::fileName).forEach(known::add);
            throw Errors.value("There is no key or action \"" + name + "\"." + Spelling.suggestion(name, known));
        }
        keys.forEach(key -> game.input(new InputEvent.KeyChange(key, down)));
    }

    void pointAt(Node node) {
        Affine toWindow = new Affine();
        game.app().get(View.class).toWindow(Layers.holderOf(node), toWindow);
        Transform place = node.global();
        game.input(new InputEvent.MouseMove(toWindow.x(place.x(), place.y()), toWindow.y(place.x(), place.y())));
    }

    Node require(String path) {
        try {
            return NodePaths.require(game.tree(), null, path);
        } catch (ScriptError missing) {
            throw Errors.of(Errors.KEY_ERROR, String.valueOf(missing.getMessage()));
        }
    }

    List<Node> nodes(@Nullable String group, @Nullable String typeName) {
        NodeType type = game.app().get(Schema.class).type(typeName == null ? Nodes.NODE.name() : typeName);
        if (type == null) {
            throw Errors.value("There is no node type " + typeName + ".");
        }
        Set<Node> members = group == null ? null : new HashSet<>(game.tree().group(group));
        return game.tree().nodes().stream()
                .filter(node -> node.isA(type) && (members == null || members.contains(node)))
                .toList();
    }

    Object remote(@Nullable Node node) {
        return node == null ? Py.NONE : new Remote(this, node.id(), "", node);
    }

    /** Turns an error of the game into one of the test, once. */
    void raiseErrors() {
        if (!allowsErrors && raisedErrors < errors.size()) {
            String first = errors.get(raisedErrors);
            raisedErrors = errors.size();
            throw Errors.of(TestModule.GAME_ERROR, first);
        }
    }
}
