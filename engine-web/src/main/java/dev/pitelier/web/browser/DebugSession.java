package dev.pitelier.web.browser;

import dev.pitelier.engine.debugging.Breakpoints;
import dev.pitelier.engine.debugging.Debugger;
import dev.pitelier.engine.debugging.Focus;
import dev.pitelier.engine.debugging.FrameRecord;
import dev.pitelier.engine.debugging.Goal;
import dev.pitelier.engine.debugging.Profile;
import dev.pitelier.engine.game.Game;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** {@code ScriptDebugger} in debug-api.ts, which documents its methods. */
public final class DebugSession {
    /** {@code BreakpointFinder} in debug-api.ts. */
    public interface Finder extends JSObject {
        Int8Array linesIn(String file, String source);
    }

    private final Host host;
    private final Debugger debugger;
    private final List<String> watched = new ArrayList<>();
    private @Nullable FrameRecord last;
    private @Nullable Profile profile;

    DebugSession(Host host, Game game) {
        this.host = host;
        debugger = new Debugger(game);
    }

    static Breakpoints breakpointsOf(Finder finder) {
        return (file, source) -> ByteBridge.toJava(finder.linesIn(file, source));
    }

    void beginFrame() {
        debugger.beginFrame();
    }

    void endFrame() {
        last = debugger.endFrame();
    }

    @JSExport
    public void setBreakpoints(Finder finder, boolean any) {
        debugger.setBreakpoints(any ? breakpointsOf(finder) : null);
    }

    @JSExport
    public void watch(String path) {
        watched.add(path);
    }

    @JSExport
    public void focus(int from, int through, int step, boolean backward, int depth) {
        debugger.focus(new Focus(from, through, new Goal(step, backward, depth), new ArrayList<>(watched)));
        watched.clear();
    }

    @JSExport
    public int steps() {
        return debugger.steps();
    }

    @JSExport
    public @Nullable RecordView lastFrame() {
        return last == null ? null : new RecordView(last);
    }

    @JSExport
    public void startProfile() {
        profile = debugger.profile(host::now);
    }

    @JSExport
    public String profile() {
        Json json = new Json().open('[');
        for (Profile.Function function : profile == null ? List.<Profile.Function>of() : profile.functions()) {
            RecordView.code(json.open('{'), function.routine, function.routine.code.firstLine());
            json.key("calls").number(function.calls);
            json.key("own").number(function.ownTime);
            json.key("total").number(function.totalTime);
            json.key("lines").open('[');
            for (int i = 0; i < function.lineRuns.length; i++) {
                if (function.lineRuns[i] > 0) {
                    RecordView.place(json.open('{'), function.routine, function.routine.code.firstLine() + i);
                    json.key("runs").number(function.lineRuns[i]);
                    json.key("own").number(function.lineTimes[i]).close('}');
                }
            }
            json.close(']').close('}');
        }
        return json.close(']').toString();
    }
}
