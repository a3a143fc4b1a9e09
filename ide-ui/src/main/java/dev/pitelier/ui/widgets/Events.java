package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.Component;
import java.util.function.Consumer;

/** Listens to the events of our own elements. */
public final class Events {
    private Events() {}

    /** Reads the event's detail as a record. What the handler is refused is shown. */
    public static <T> void on(Component source, String name, Class<T> detail, Consumer<T> handler) {
        source.getElement()
                .addEventListener(name, event -> Refusals.shown(() -> handler.accept(event.getEventDetail(detail))))
                .addEventDetail();
    }

    public static void on(Component source, String name, Runnable handler) {
        source.getElement().addEventListener(name, event -> Refusals.shown(handler));
    }
}
