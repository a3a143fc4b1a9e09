package dev.pitelier.ui.manual;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;

/** Opens the manual at the side. The build turns {@code docs/} into pages, which the element shows and searches. */
public final class Manual {
    private final Workbench workbench;
    private final HtmlContainer pages = Layouts.element("pitelier-manual");

    private record Wanted(String topic) {}

    private Manual(Workbench workbench) {
        this.workbench = workbench;
    }

    public static void install(Workbench workbench) {
        Manual manual = new Manual(workbench);
        workbench.addToMenu(Action.inBrowser(text("manual.reference"), "book-open", "look-up")
                .keys("F1"));
        workbench.addToMenu(Action.of(text("manual.firstGame"), "graduation-cap", () -> manual.show("first-game.md")));
        workbench
                .at(Workbench.Place.BAR_END)
                .add(workbench
                        .actions()
                        .tool(workbench
                                .actions()
                                .add(Action.of(text("manual.title"), "circle-question-mark", () -> manual.show("")))));
        Events.on(
                workbench,
                "manual-wanted",
                Wanted.class,
                wanted -> manual.show(wanted.topic().isEmpty() ? manual.selectedType() : wanted.topic()));
    }

    private String selectedType() {
        return workbench.scene().single().map(node -> node.node().type()).orElse("Node");
    }

    /** @param topic a page's file, a heading, or any words to search for; empty for the contents */
    private void show(String topic) {
        workbench.documents().showAtSide(new Icon("book-open", "muted"), text("manual.title"), pages);
        pages.getElement().callJsFunction("show", topic);
    }
}
