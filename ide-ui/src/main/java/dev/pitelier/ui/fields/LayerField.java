package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import java.util.ArrayList;
import java.util.List;

/** One button for each collision layer. Most games use a few, so the rest are built only when used or asked for. */
final class LayerField {
    private static final int LAYERS = 32;
    private static final int USUAL_LAYERS = 8;

    private final Choices choices;
    private final Editing editing;
    private final Div grid = Layouts.div("layer-bits");
    private final List<NativeButton> buttons = new ArrayList<>();
    private final NativeButton more = Buttons.tool("ellipsis", text("field.allLayers"), () -> show(LAYERS));
    private long mask;

    LayerField(String label, Choices choices, Editing editing) {
        this.choices = choices;
        this.editing = editing;
        grid.getElement().setAttribute("role", "group").setAttribute("aria-label", label);
    }

    ValueField asField() {
        return new ValueField(Layouts.div("row grow", grid, more), value -> {
            mask = ((Value.Int) value).value();
            int named = choices.layerNames().size();
            int used = Long.SIZE - Long.numberOfLeadingZeros(mask);
            show(Math.clamp(used, named == 0 ? USUAL_LAYERS : Math.min(named, LAYERS), LAYERS));
        });
    }

    private void show(int atLeast) {
        while (buttons.size() < atLeast) {
            long bit = 1L << buttons.size();
            buttons.add(Buttons.button("layer-bit clip", () -> toggle(bit)));
            grid.add(buttons.getLast());
        }
        List<String> names = choices.layerNames();
        for (int layer = 0; layer < buttons.size(); layer++) {
            NativeButton button = buttons.get(layer);
            String number = String.valueOf(layer + 1);
            button.setText(layer < names.size() && !names.get(layer).isBlank() ? names.get(layer) : number);
            button.setTitle(text("field.layer", number, String.valueOf(1L << layer)));
            Buttons.setPressed(button, (mask >> layer & 1) != 0);
        }
        grid.setClassName("named", !names.isEmpty());
        more.setVisible(buttons.size() < LAYERS);
    }

    private void toggle(long bit) {
        boolean on = (mask & bit) == 0;
        editing.change(stored -> {
            long others = ((Value.Int) stored).value() & ~bit;
            return new Value.Int(on ? others | bit : others);
        });
    }
}
