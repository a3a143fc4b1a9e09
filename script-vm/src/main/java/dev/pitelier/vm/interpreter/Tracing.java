package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.PyException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One VM's {@link Tracer}. Setting one splices {@link Probes} into the linked code, and taking it away removes them, so
 * the dispatch loop never asks whether there is one. Probes cost no budget: a traced run does what an untraced one does.
 */
public final class Tracing {
    private final List<Routine> linked = new ArrayList<>();
    private @Nullable Tracer tracer;

    Tracing() {}

    /** Replaces the tracer, while no Python is running. Null ends tracing. */
    public void set(@Nullable Tracer next) {
        tracer = next;
        for (Routine routine : linked) {
            if (routine.observer != null) {
                Probes.remove(routine);
            }
            follow(routine);
        }
    }

    void add(Routine routine) {
        linked.add(routine);
        follow(routine);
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
