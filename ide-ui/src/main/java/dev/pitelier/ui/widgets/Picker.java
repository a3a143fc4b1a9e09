package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Paragraph;
import java.util.ArrayList;
import java.util.List;

/** A dialog that searches a list as the person types, and runs what they pick. */
public final class Picker {
    private final List<Shown> shown = new ArrayList<>();
    private final List<Runnable> actions = new ArrayList<>();

    private record Shown(String label, String detail, String icon, String tone, String picture, String keys) {}

    private record Pick(int index) {}

    public Picker add(Icon icon, String label, String detail, Runnable action) {
        return add(new Shown(label, detail, icon.name(), icon.tone(), "", ""), action);
    }

    public Picker addWithKeys(Icon icon, String label, String keys, Runnable action) {
        return add(new Shown(label, "", icon.name(), icon.tone(), "", keys), action);
    }

    public Picker addPicture(String address, String label, String detail, Runnable action) {
        return add(new Shown(label, detail, "", "", address, ""), action);
    }

    private Picker add(Shown choice, Runnable action) {
        shown.add(choice);
        actions.add(action);
        return this;
    }

    /** Opens the list, or gives the advice when there is nothing to pick. */
    public void open(String title, String adviceIfEmpty) {
        if (shown.isEmpty()) {
            new FormDialog(title, new Paragraph(adviceIfEmpty)).show();
        } else {
            open(title);
        }
    }

    public void open(String title) {
        HtmlContainer list = Layouts.element("pitelier-picker");
        list.getElement().setPropertyList("choices", shown);
        Dialog dialog = Layouts.styled(new Dialog(list), "picker-dialog");
        dialog.setHeaderTitle(title);
        Events.on(list, "picker-pick", Pick.class, pick -> {
            if (dialog.isOpened()) {
                dialog.close();
                actions.get(pick.index()).run();
            }
        });
        dialog.open();
    }
}
