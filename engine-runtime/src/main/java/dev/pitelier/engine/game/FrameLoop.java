package dev.pitelier.engine.game;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Runs the stages of one frame in order, and remembers where it stopped when a system is waiting. */
final class FrameLoop {
    private static final Stage[] STAGES = Stage.values();

    final FrameTimings timings;

    private final App app;
    private final Clock clock;
    private final Tree tree;
    private final Input input;
    private final boolean simulates;
    private final boolean interpolates;
    private @Nullable Stage stage;
    private boolean draws;

    FrameLoop(App app, boolean interpolates, FrameTimings timings) {
        this.timings = timings;
        this.app = app;
        this.interpolates = interpolates;
        clock = app.get(Clock.class);
        tree = app.get(Tree.class);
        input = app.get(Input.class);
        simulates = app.get(Run.class).hasScripts();
    }

    boolean isMidFrame() {
        return stage != null;
    }

    void begin(double seconds, boolean draw) {
        draws = draw;
        timings.reset();
        clock.beginFrame(seconds);
        stage = simulates ? Stage.INPUT : Stage.CLEAN_UP;
    }

    Progress proceed() {
        for (Stage current = stage; current != null; current = stage) {
            timings.start();
            Progress progress = app.run(current);
            timings.stop(current);
            if (progress == Progress.WAITING) {
                return Progress.WAITING;
            }
            stage = after(current);
        }
        return Progress.DONE;
    }

    private @Nullable Stage after(Stage finished) {
        return switch (finished) {
            case INPUT -> tickOrProcess();
            case CONTACTS -> {
                input.endTick();
                yield tickOrProcess();
            }
            case CLEAN_UP -> {
                input.endFrame();
                yield Stage.PREPARE;
            }
            case PREPARE -> draws ? Stage.DRAW : null;
            case DRAW -> null;
            default -> STAGES[finished.ordinal() + 1];
        };
    }

    private Stage tickOrProcess() {
        if (!clock.nextTick()) {
            tree.endTicks(clock.tickFraction());
            return Stage.PROCESS;
        }
        if (interpolates) {
            tree.beginTick();
        }
        return Stage.TICK;
    }
}
