package dev.pitelier.engine.debugging;

import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.Routine;
import dev.pitelier.vm.interpreter.Tracer;
import dev.pitelier.vm.object.Vm;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Records a game's frames. The platform brackets each with {@link #beginFrame} and {@link #endFrame}, and the first
 * includes the loading of the scene. With no breakpoints and no focus it traces nothing, and only notes errors.
 */
public final class Debugger {
    private final Game game;
    private final Vm vm;
    private @Nullable Breakpoints breakpoints;
    private @Nullable Focus focus;
    private @Nullable FrameRecord open;
    private boolean tracing;

    public Debugger(Game game) {
        this.game = game;
        Scripting scripting = game.app().get(Scripting.class);
        vm = scripting.vm();
        scripting.onFailure((exception, problem) -> {
            FrameRecord record = current();
            if (record != null) {
                record.fail(exception, problem);
            }
        });
    }

    /** Null means that there are none. Call it again whenever they change. */
    public void setBreakpoints(@Nullable Breakpoints next) {
        breakpoints = next;
        trace(next != null || focus != null);
    }

    /** Has the next frame recorded, whether or not it meets a breakpoint. */
    public void focus(Focus next) {
        focus = next;
        if (!tracing) {
            trace(true);
        }
    }

    /** Measures from now on, in place of recording. */
    public Profile profile(DoubleSupplier milliseconds) {
        Profile profile = new Profile(vm, milliseconds);
        Interpreter.of(vm).tracing.set(profile);
        return profile;
    }

    public void beginFrame() {
        if (open == null) {
            open = new FrameRecord(vm, game.frames() + 1, focus == null ? Focus.AT_BREAKPOINT : focus, tracing);
        }
    }

    /** The frame's record, if it was asked for or has a reason to stop. */
    public @Nullable FrameRecord endFrame() {
        FrameRecord record = open;
        boolean wasWanted = focus != null;
        open = null;
        focus = null;
        if (tracing && breakpoints == null) {
            trace(false);
        }
        return record != null
                        && (wasWanted
                                || record.lastBreakpoint() >= 0
                                || !record.failures().isEmpty())
                ? record
                : null;
    }

    /** How many steps the frame in progress has taken. */
    public int steps() {
        return open == null ? 0 : open.count();
    }

    /** Null between frames, where only a hot reload runs scripts. Any input can load the first scene. */
    private @Nullable FrameRecord current() {
        if (game.frames() == 0) {
            beginFrame();
        }
        return open;
    }

    private void trace(boolean on) {
        tracing = on;
        Interpreter.of(vm).tracing.set(on ? this::observe : null);
    }

    private Tracer.@Nullable Observer observe(Routine routine) {
        String file = routine.module.fileName();
        if (!Step.isScript(routine)) {
            return null;
        }
        byte[] lines = breakpoints == null ? new byte[0] : breakpoints.in(file, routine.module.source());
        return (frame, event, line, value) -> {
            FrameRecord record = open == null ? current() : open;
            if (record != null) {
                record.take(frame, event, line, value, Step.startsLine(event) && Breakpoints.has(lines, line));
            }
        };
    }
}
