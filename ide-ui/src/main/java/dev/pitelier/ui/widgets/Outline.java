package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Focusable;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.internal.JacksonUtils;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A tree of rows. Its element draws only what is in sight, and selects, folds and filters without the server. */
@Tag("pitelier-outline")
public final class Outline extends Component implements Focusable<Outline> {
    private List<Row> rows = List.of();

    /**
     * One line. A row's children are the deeper rows that follow it.
     *
     * @param borrowed shown dimmed, and cannot be dragged
     * @param container takes rows that are dropped on it
     * @param folded starts closed
     */
    public record Row(
            String id,
            int depth,
            String label,
            String icon,
            String tone,
            String hint,
            boolean borrowed,
            boolean container,
            boolean folded,
            List<Badge> badges) {}

    /** A mark at the end of a row that can be clicked. One that is not {@code on} shows only under the pointer. */
    public record Badge(String action, String icon, String label, boolean on) {}

    /**
     * Rows of some outline, dropped on this one.
     *
     * @param target a row's id, or empty for the space below the rows
     * @param place "before", "after" or "inside"
     */
    public record Drop(String kind, List<String> ids, String target, String place) {}

    private record Selected(List<String> ids) {}

    private record Opened(String id) {}

    private record Renamed(String id, String name) {}

    private record Clicked(String id, String action) {}

    public Outline(String label) {
        getElement().setAttribute("aria-label", label);
    }

    public void setRows(List<Row> newRows) {
        if (!rows.equals(newRows)) {
            rows = newRows;
            getElement().setPropertyList("rows", newRows);
        }
    }

    public void select(Collection<String> ids) {
        getElement().callJsFunction("select", JacksonUtils.listToJson(List.copyOf(ids)));
    }

    public void startRenaming(String id) {
        // A closing menu hands the focus back first, which would end the renaming at once.
        getElement().executeJs("setTimeout(() => this.rename($0), 50)", id);
    }

    /** A box that filters the rows in the browser. */
    public Component filterBox(String label) {
        Input box = Layouts.filter(label);
        box.setValueChangeMode(ValueChangeMode.ON_BLUR);
        box.getElement().executeJs("this.oninput = () => { $0.filter = this.value }", getElement());
        return box;
    }

    public void onSelect(Consumer<List<String>> handler) {
        Events.on(this, "outline-select", Selected.class, selected -> handler.accept(selected.ids()));
    }

    public void onOpen(Consumer<String> handler) {
        Events.on(this, "outline-open", Opened.class, opened -> handler.accept(opened.id()));
    }

    public void onRename(BiConsumer<String, String> handler) {
        Events.on(this, "outline-rename", Renamed.class, renamed -> handler.accept(renamed.id(), renamed.name()));
    }

    public void onBadge(BiConsumer<String, String> handler) {
        Events.on(this, "outline-badge", Clicked.class, clicked -> handler.accept(clicked.id(), clicked.action()));
    }

    /** Lets rows be dragged as {@code kind}, and takes drops of the kinds in {@code accepts}, parted by spaces. */
    public void onDrop(String kind, String accepts, Consumer<Drop> handler) {
        getElement().setAttribute("kind", kind).setAttribute("accepts", accepts);
        Events.on(this, "outline-drop", Drop.class, handler);
    }
}
