package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import java.time.Duration;

/** Short messages that go away by themselves. */
public final class Toasts {
    private static final Duration NEWS = Duration.ofSeconds(3);
    private static final Duration PROBLEM = Duration.ofSeconds(8);

    private Toasts() {}

    public static void news(String message) {
        show(new Icon("circle-check", "green"), message, NEWS);
    }

    public static void problem(String message) {
        show(new Icon("triangle-alert", "error"), message, PROBLEM);
    }

    private static void show(Icon icon, String message, Duration duration) {
        Notification toast = new Notification(Layouts.div("row toast", icon.create(), new Span(message)));
        toast.setPosition(Notification.Position.BOTTOM_CENTER);
        toast.setDuration((int) duration.toMillis());
        toast.open();
    }
}
