package dev.pitelier.ide.classroom.classes;

import dev.pitelier.ide.background.Mailbox;
import dev.pitelier.ide.projects.ProjectId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells open pages that something in their class has changed. They then read it again, each as its own person. */
public final class ClassEvents {
    private record Listener(ClassId of, Optional<ProjectId> work, Runnable action) {}

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Mailbox mailbox = new Mailbox();

    /** Hears of the class as a whole, and of one copy in it if given. Run the result to stop. */
    public Runnable listen(ClassId of, Optional<ProjectId> work, Runnable action) {
        var listener = new Listener(of, work, action);
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void changed(ClassId id) {
        listeners.stream()
                .filter(listener -> listener.of.equals(id))
                .forEach(listener -> mailbox.post(listener.action));
    }

    public void changed(ProjectId work) {
        listeners.stream()
                .filter(listener -> listener.work.equals(Optional.of(work)))
                .forEach(listener -> mailbox.post(listener.action));
    }
}
