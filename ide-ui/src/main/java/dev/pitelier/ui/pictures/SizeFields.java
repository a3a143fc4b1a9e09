package dev.pitelier.ui.pictures;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.data.value.ValueChangeMode;

/** A width and a height in pixels, side by side. An empty field counts as zero, which is refused like any bad size. */
final class SizeFields extends Div {
    private final IntegerField width;
    private final IntegerField height;

    SizeFields(int initialWidth, int initialHeight) {
        addClassNames("row", "size-fields");
        width = field(text("picture.width"), initialWidth);
        height = field(text("picture.height"), initialHeight);
        add(width, height);
    }

    private static IntegerField field(String label, int initial) {
        var field = new IntegerField(label);
        field.setValue(initial);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.setAutoselect(true);
        return field;
    }

    int width() {
        return width.getOptionalValue().orElse(0);
    }

    int height() {
        return height.getOptionalValue().orElse(0);
    }
}
