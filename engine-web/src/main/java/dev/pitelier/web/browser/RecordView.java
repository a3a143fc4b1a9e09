package dev.pitelier.web.browser;

import dev.pitelier.engine.debugging.FrameRecord;
import dev.pitelier.engine.debugging.Goal;
import dev.pitelier.engine.debugging.Profile;
import dev.pitelier.engine.debugging.Step;
import dev.pitelier.engine.debugging.Variable;
import dev.pitelier.vm.interpreter.Routine;
import java.util.List;
import org.teavm.jso.JSExport;

/** {@code FrameRecord} in debug-api.ts, which documents its methods. */
public final class RecordView {
    private final FrameRecord record;

    RecordView(FrameRecord record) {
        this.record = record;
    }

    @JSExport
    public String summary() {
        Json json = new Json().open('{');
        json.key("frame").number(record.frame()).key("traced").bool(record.isTraced());
        json.key("count").number(record.count());
        json.key("from").number(record.from()).key("end").number(record.end());
        json.key("found").number(record.found()).key("lastBreakpoint").number(record.lastBreakpoint());
        json.key("failures").open('[');
        for (FrameRecord.Failure failure : record.failures()) {
            json.open('{').key("step").number(failure.step());
            json.key("message").text(failure.problem().message()).close('}');
        }
        return json.close(']').close('}').toString();
    }

    @JSExport
    public int find(int step, boolean backward, int depth, DebugSession.Finder finder) {
        return record.find(new Goal(step, backward, depth), DebugSession.breakpointsOf(finder));
    }

    @JSExport
    public String step(int index) {
        Step step = record.step(index);
        Json json = new Json().open('{').key("event").text(step.event.name());
        json.key("depth").number(step.depth).key("calls").open('[');
        for (Step.Call call : step.calls) {
            code(json.open('{'), call.routine, call.line);
            json.close('}');
        }
        return json.close(']').close('}').toString();
    }

    @JSExport
    public String variables(int index, String path) {
        List<Variable> variables = record.variables(index, path);
        if (variables == null) {
            return "null";
        }
        Json json = new Json().open('[');
        for (Variable variable : variables) {
            json.open('{').key("id").text(variable.id()).key("name").text(variable.name());
            json.key("text").text(variable.text()).key("type").text(variable.type());
            json.key("opens").bool(variable.opens()).close('}');
        }
        return json.close(']').toString();
    }

    /** Writes the members of a {@code CodePlace} into an open object. */
    static void code(Json json, Routine routine, int line) {
        json.key("file").text(routine.module.fileName()).key("name").text(routine.code.qualifiedName());
        json.key("firstLine").number(routine.code.firstLine()).key("lastLine").number(Profile.lastLine(routine));
        place(json, routine, line);
    }

    /** Writes the members of an {@code Anchor} into an open object. */
    static void place(Json json, Routine routine, int line) {
        json.key("line").number(line).key("around").open('[');
        for (int near = line - 1; near <= line + 1; near++) {
            json.text(near == 0 ? "" : routine.module.sourceLine(near));
        }
        json.close(']');
    }
}
