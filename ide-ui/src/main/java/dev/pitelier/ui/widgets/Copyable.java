package dev.pitelier.ui.widgets;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;

/** A text that is there to be copied, with the button for that. */
public final class Copyable extends Div {
    private final Input field = Layouts.styled(new Input(), "field grow");

    public Copyable(String label, String content) {
        addClassName("row");
        field.setReadOnly(true);
        field.setAriaLabel(label);
        field.setValue(content);
        add(field, Buttons.plain("copy", text("share.copy"), () -> Browser.copy(field.getValue())));
    }

    /** The whole address of a path on this server. */
    public static Copyable address(String label, String path) {
        var copyable = new Copyable(label, "");
        Browser.withAddress(path, copyable.field::setValue);
        return copyable;
    }
}
