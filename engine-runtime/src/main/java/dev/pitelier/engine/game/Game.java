package dev.pitelier.engine.game;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.parallel.Dispatcher;
import dev.pitelier.engine.replay.Recorder;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.scripting.Request;
import dev.pitelier.engine.scripting.Requests;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.Variables;
import dev.pitelier.engine.streaming.Worlds;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One running game. A platform sends it {@link #input} and {@link #patch}es, and calls {@link #frame} for as long as it
 * has not quit. Games share nothing, so many can run side by side, each on one thread at a time.
 */
public final class Game {
    private static final int MAX_VARIABLE_LENGTH = 300;

    private final App app;
    private final String firstScene;
    private final FrameLoop loop;
    private final Input input;
    private final Run run;
    private final @Nullable Recorder recorder;
    private final ArrayDeque<Replay.Step> waiting = new ArrayDeque<>();
    private boolean started;

    /** Whether a recording, and not the workers, says when jobs arrive. */
    boolean isReplay;

    Game(App app, String firstScene, FrameLoop loop, @Nullable Recorder recorder) {
        this.app = app;
        this.firstScene = firstScene;
        this.recorder = recorder;
        this.loop = loop;
        input = app.get(Input.class);
        run = app.get(Run.class);
    }

    public static GameBuilder builder(Pack pack) {
        return new GameBuilder(pack);
    }

    /** The plugins' resources. What is changed through here is not recorded. */
    public App app() {
        return app;
    }

    public Tree tree() {
        return app.get(Tree.class);
    }

    /** Loads the first scene and runs its {@code _ready} hooks, if that has not happened yet. */
    public void start() {
        if (!started) {
            started = true;
            app.get(Scenes.class).load(firstScene);
        }
    }

    /** Replaces the scene at once, as an editor's viewport does. It is not recorded. */
    public void loadScene(String path) {
        started = true;
        app.get(Scenes.class).load(path);
    }

    /** Takes an event for the next frame. Send the window's size before {@link #start()}, so that scripts know it. */
    public void input(InputEvent event) {
        if (!(event instanceof InputEvent.Resize)) {
            start();
        }
        take(new Replay.Event(event));
    }

    /** Hot-reloads what a patch holds, between two frames. */
    public void patch(Pack patch) {
        start();
        take(new Replay.Patch(patch));
    }

    /** Reads, sets or calls an attribute of a script, between two frames. */
    public Request.Answer ask(Request request) {
        start();
        if (loop.isMidFrame() || !run.hasScripts()) {
            throw new IllegalStateException("Ask between the frames of a game whose scripts are on.");
        }
        if (recorder != null) {
            recorder.add(new Replay.Asked(request));
        }
        return Requests.perform(app.get(Scripting.class), request);
    }

    /** Plays and draws a frame that took this many seconds. */
    public Progress frame(double seconds) {
        return frame(seconds, true);
    }

    /**
     * Plays a frame. Skipping the drawing never changes the game. If the answer is {@code WAITING}, call this or
     * {@link #resume()} again when what the frame waits for has arrived.
     */
    public Progress frame(double seconds, boolean draw) {
        start();
        if (!loop.isMidFrame() && !run.hasQuit()) {
            for (int job = finishedJob(); job >= 0; job = finishedJob()) {
                take(new Replay.Arrived(job));
            }
            takeChunks(false);
            if (recorder != null) {
                recorder.frame(seconds);
            }
            loop.begin(seconds, draw);
        }
        return resume();
    }

    /** Goes on with a frame that was waiting. */
    public Progress resume() {
        Progress progress = loop.proceed();
        while (progress == Progress.DONE && !waiting.isEmpty()) {
            take(waiting.remove());
        }
        return progress;
    }

    /** Whether a frame has answered {@code WAITING}, and is not finished yet. */
    public boolean isWaiting() {
        return loop.isMidFrame();
    }

    /**
     * Hands the changes to streaming worlds to their store now, as a platform must when play stops. False means that
     * some still wait for their chunks to load: call it again soon, if there is time.
     */
    public boolean saveWorlds() {
        if (!loop.isMidFrame()) {
            takeChunks(true);
        }
        return isReplay || app.get(Worlds.class).save() || loop.isMidFrame();
    }

    /** Draws again without playing, as a paused preview does after a resize. */
    public void redraw() {
        if (!loop.isMidFrame()) {
            app.run(Stage.DRAW);
        }
    }

    /** Whether a script called {@code pite.quit}. Frames then do nothing. */
    public boolean hasQuit() {
        return run.hasQuit();
    }

    /** How many frames have begun. */
    public int frames() {
        return app.get(Clock.class).frame();
    }

    /** Every node, in tree order. Printed text that still lacks its line break is sent to the console first. */
    public List<NodeState> snapshot() {
        app.get(Console.class).flush();
        List<NodeState> states = new ArrayList<>();
        for (Node node : tree().nodes()) {
            states.add(NodeState.of(node));
        }
        return states;
    }

    /** The attributes of a node's script and components, as Python would print them; none for an unknown id. */
    public Map<String, String> variables(String nodeId) {
        Node node = tree().find(nodeId);
        return node == null ? Map.of() : Variables.of(app, node, MAX_VARIABLE_LENGTH);
    }

    /** Where the last frame's time went. All is zero without {@link GameBuilder#stopwatch}. */
    public FrameTimings timings() {
        return loop.timings;
    }

    /** Sixteen hex digits that differ when the tree, a property or the plain data in a script's attributes does. */
    public String stateHash() {
        return StateHash.of(app);
    }

    /** The run so far, for a game that was built with {@link GameBuilder#record()}. */
    public Replay recording() {
        if (recorder == null) {
            throw new IllegalStateException("This game is not being recorded. Build it with record().");
        }
        return recorder.replay();
    }

    private void takeChunks(boolean hurries) {
        Worlds worlds = app.get(Worlds.class);
        for (byte[] news = isReplay ? null : worlds.poll(hurries); news != null; news = worlds.poll(hurries)) {
            take(new Replay.Streamed(Bytes.of(news)));
        }
    }

    private int finishedJob() {
        return isReplay ? -1 : app.get(Dispatcher.class).finishedJob();
    }

    void take(Replay.Step step) {
        if (loop.isMidFrame()) {
            waiting.add(step);
            return;
        }
        if (recorder != null) {
            recorder.add(step);
        }
        if (step instanceof Replay.Event event) {
            input.apply(event.event());
        } else if (step instanceof Replay.Arrived arrived) {
            app.get(Dispatcher.class).arrive(arrived.job());
        } else if (step instanceof Replay.Streamed streamed) {
            app.get(Worlds.class).take(streamed.news().array());
        } else if (step instanceof Replay.Patch patch) {
            app.get(Console.class).forgetProblems();
            app.get(Content.class).apply(patch.patch());
            app.get(Scenes.class).follow(patch.patch());
        }
    }
}
