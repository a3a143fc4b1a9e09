package dev.pitelier.ui.classroom;

import com.vaadin.flow.component.HtmlContainer;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;

/** Plays a finished game, or a replay of one, over the page. */
public final class Showing {
    private Showing() {}

    /** @param replay its address, or empty to let the person play */
    public static void open(String title, String note, String pack, String replay) {
        HtmlContainer stage = Layouts.element("pitelier-showing");
        stage.getElement().setAttribute("pack", pack).setAttribute("replay", replay);
        FormDialog dialog = new FormDialog(title, stage, Layouts.span("muted", note));
        dialog.addClassName("wide");
        dialog.show();
    }
}
