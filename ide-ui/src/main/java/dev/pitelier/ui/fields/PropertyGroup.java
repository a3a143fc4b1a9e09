package dev.pitelier.ui.fields;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;

/** Rows under a heading that folds them away. */
public final class PropertyGroup extends NativeDetails {
    private final Div rows = new Div();

    public PropertyGroup(Icon icon, String title) {
        addClassName("property-group");
        getSummary().add(Icon.of("chevron-right").create(), icon.create(), Layouts.span("clip", title));
        setContent(rows);
        setOpen(true);
    }

    public void addRows(Component... added) {
        rows.add(added);
    }
}
