package dev.pitelier.ui.classroom;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ui.widgets.Refusals;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Keeps a part of a page up with its class, for as long as that part is attached. */
public final class Updates {
    private Updates() {}

    public static void follow(Component part, School school, ClassId id, Optional<ProjectId> work, Runnable refresh) {
        var stop = new AtomicReference<Runnable>(() -> {});
        part.addAttachListener(attach -> {
            UI page = attach.getUI();
            stop.set(school.events().listen(id, work, () -> {
                try {
                    var unused = page.access(() -> Refusals.of(refresh));
                } catch (UIDetachedException gone) {
                    requireNonNull(stop.get()).run();
                }
            }));
        });
        part.addDetachListener(detach -> requireNonNull(stop.get()).run());
    }
}
