package dev.pitelier.engine.debugging;

import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.Routine;
import dev.pitelier.vm.interpreter.Tracer.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One moment of a frame: a line about to run, a return, or an exception. */
public final class Step {
    /** A deep recursion shows its innermost calls. */
    private static final int MAX_CALLS = 40;

    /** A call in progress in one of the project's scripts. */
    public static final class Call {
        public final Routine routine;
        public final int line;
        final Contents locals;

        private Call(Routine routine, int line, Contents locals) {
            this.routine = routine;
            this.line = line;
            this.locals = locals;
        }
    }

    public final Event event;

    /** How many calls are in progress, the library's too. */
    public final int depth;

    /** Innermost first. */
    public final List<Call> calls = new ArrayList<>();

    Step(Frame innermost, Event event, int line, int depth, @Nullable Object value, ContentReader reader) {
        this.event = event;
        this.depth = depth;
        for (Frame frame = innermost; frame != null && calls.size() < MAX_CALLS; frame = frame.caller()) {
            if (isScript(frame.routine)) {
                Contents locals = new Contents();
                if (frame == innermost && value != null) {
                    locals.add(event == Event.RETURN ? "(returns)" : "(raised)", value);
                }
                reader.addLocals(frame, locals);
                calls.add(new Call(
                        frame.routine, frame == innermost ? line : frame.span().line(), locals));
            }
        }
    }

    /** Whether code is the project's own. A folder that is imported has a body too, but no text. */
    static boolean isScript(Routine routine) {
        String file = routine.module.fileName();
        return Scripting.isProjectFile(file) && file.endsWith(".py");
    }

    static boolean startsLine(Event event) {
        return event == Event.CALL || event == Event.LINE;
    }
}
