package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;

/** The IDE's kinds of button. What an action is refused for is shown to the person who pressed it. */
public final class Buttons {
    private Buttons() {}

    public static NativeButton plain(String label, Runnable action) {
        return button("button", action, new Span(label));
    }

    public static NativeButton plain(String icon, String label, Runnable action) {
        return button("button", action, Icon.of(icon).create(), new Span(label));
    }

    public static NativeButton primary(String label, Runnable action) {
        return Layouts.styled(plain(label, action), "primary");
    }

    public static NativeButton primary(String icon, String label, Runnable action) {
        return Layouts.styled(plain(icon, label, action), "primary");
    }

    /** An icon alone. The label is its tooltip and its name for screen readers. */
    public static NativeButton tool(String icon, String label, Runnable action) {
        NativeButton button = button("tool", action, Icon.of(icon).create());
        button.setTitle(label);
        button.setAriaLabel(label);
        return button;
    }

    public static NativeButton button(String classes, Runnable action, Component... content) {
        NativeButton button = Layouts.styled(new NativeButton(), classes);
        button.getElement().setAttribute("type", "button");
        button.add(content);
        button.addClickListener(click -> Refusals.shown(action));
        return button;
    }

    public static void setPressed(Component button, boolean pressed) {
        button.getElement().setAttribute("aria-pressed", String.valueOf(pressed));
    }
}
