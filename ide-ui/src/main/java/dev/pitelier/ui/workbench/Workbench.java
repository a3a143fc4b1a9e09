package dev.pitelier.ui.workbench;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.tabs.Tab;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.TabGroup;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The editor's frame. A feature adds its panels, commands and kinds of document to it. */
@Tag("pitelier-editor")
public final class Workbench extends HtmlContainer {
    private final OpenProject project;
    private final Actions actions = new Actions();
    private final Documents documents;
    private final OpenScene scene;
    private final List<Action> menu = new ArrayList<>();
    private final Map<Place, Div> places = new EnumMap<>(Place.class);
    private final TabGroup panels = new TabGroup(text("workbench.panels"));

    /** Where a feature may put a component. */
    public enum Place {
        BAR_START("row"),
        BAR_MIDDLE("bar-middle"),
        BAR_END("row"),
        LEFT("docks-down dock-left"),
        RIGHT("docks-down dock-right"),
        /** To the right of the documents. */
        BESIDE("docks-across");

        private final String classes;

        Place(String classes) {
            this.classes = classes;
        }
    }

    /** A tab of the bottom dock. */
    public final class Panel {
        private final Tab tab;

        private Panel(Tab tab) {
            this.tab = tab;
        }

        public void show() {
            panels.select(tab);
            Browser.run("show-bottom");
        }

        /** Shows a number on the tab, unless it is zero. */
        public void setCount(long count, String tone) {
            TabGroup.setCount(tab, count, tone);
        }
    }

    private record Opened(String path, int line, int column) {}

    private record Notice(String message) {}

    public Workbench(OpenProject project) {
        this.project = project;
        scene = new OpenScene(project);
        documents = new Documents(project);
        Arrays.stream(Place.values()).forEach(place -> places.put(place, Layouts.div(place.classes)));
        getElement()
                .setAttribute("project", project.session().project().id().value())
                .setAttribute("read-only", !project.canEdit());
        new RememberedLocks(this);

        at(Place.BESIDE).add(documents.components());
        Div centre = Layouts.div(
                "docks-down dock-centre",
                at(Place.BESIDE),
                Layouts.splitter("bottom", false, true),
                Layouts.region("dock dock-bottom", text("workbench.panels"), panels));
        add(
                Layouts.styled(new Header(at(Place.BAR_START), at(Place.BAR_MIDDLE), at(Place.BAR_END)), "top-bar"),
                Layouts.styled(
                        new Main(
                                at(Place.LEFT),
                                Layouts.splitter("left", true, false),
                                centre,
                                Layouts.splitter("right", true, true),
                                at(Place.RIGHT)),
                        "docks-across"));
        new DocumentActions(this);
        Events.on(this, "open-place", Opened.class, this::open);
        Events.on(this, "editor-problem", Notice.class, notice -> Toasts.problem(notice.message()));
        project.onChange(change -> actions.refresh());
        scene.onContent(actions::refresh);
        scene.onSelection(source -> {
            actions.refresh();
            removeClassName("writing");
        });
        documents.onChange(() -> {
            actions.refresh();
            setClassName("writing", documents.isTextInFront());
        });
    }

    private void open(Opened place) {
        project.catchUp();
        if (place.line() > 0) {
            documents.openText(ResPath.of(place.path()), place.line(), place.column());
        } else {
            documents.open(ResPath.of(place.path()));
        }
    }

    public OpenProject project() {
        return project;
    }

    public Actions actions() {
        return actions;
    }

    public Documents documents() {
        return documents;
    }

    public OpenScene scene() {
        return scene;
    }

    public Div at(Place place) {
        return requireNonNull(places.get(place));
    }

    /** Adds a tab to the bottom dock, and a command that shows it. */
    public Panel addPanel(String icon, String title, Component content) {
        Panel panel = new Panel(panels.addPage(Icon.of(icon), title, content));
        actions.add(Action.of(text("workbench.showPanel", title), icon, panel::show));
        return panel;
    }

    /** Adds an action, with a place in the project's menu. */
    public Action addToMenu(Action action) {
        menu.add(action);
        return actions.add(action);
    }

    public List<Action> menu() {
        return List.copyOf(menu);
    }
}
