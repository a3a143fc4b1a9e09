package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.PyException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One VM's {@link Tracer}. Setting one splices {@link Probes} into the linked code, and taking it away removes them, so
 * the dispatch loop never asks whether there is one. Probes cost no budget: a traced run does what an untraced one does.
 */
public final class Tracing {
    private final Map<Namespace, List<Routine>> linked = new LinkedHashMap<>();
    private @Nullable Tracer tracer;

    Tracing() {}

    /** Replaces the tracer, while no Python is running. Null ends tracing. */
    public void set(@Nullable Tracer next) {
        tracer = next;
        for (List<Routine> routines : linked.values()) {
            for (Routine routine : routines) {
                if (routine.observer != null) {
                    Probes.remove(routine);
                }
                follow(routine);
            }
        }
    }

    void add(Routine routine) {
        linked.computeIfAbsent(routine.globals, unused -> new ArrayList<>()).add(routine);
        follow(routine);
    }

    /** Forgets the routines that were linked in a module's globals, and gives them. */
    List<Routine> remove(Namespace globals) {
        List<Routine> routines = linked.remove(globals);
        return routines == null ? List.of() : routines;
    }

    private void follow(Routine routine) {
        routine.observer = tracer == null ? null : tracer.observe(routine);
        if (routine.observer != null) {
            Probes.insert(routine);
        }
    }

    /** Runs a probe, and gives the op after it. */
    static Op visit(Frame frame, Op probe) {
        Tracer.Observer observer = frame.routine.observer;
        if (observer != null) {
            Tracer.Event event = (Tracer.Event) probe.member;
            frame.at = probe;
            observer.at(frame, event, probe.position, event == Tracer.Event.RETURN ? probe.a.getOrNull() : null);
        }
        return probe.next;
    }

    static void raised(Frame frame, PyException exception) {
        Tracer.Observer observer = frame.routine.observer;
        if (observer != null) {
            observer.at(frame, Tracer.Event.RAISE, frame.span().line(), exception);
        }
    }
}
