package dev.pitelier.ui.editor;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.project.Addresses;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.stream.Stream;

/** The start of the top bar: the way home, the project's menu, undo and the command palette. */
final class TopBar {
    private TopBar() {}

    static void install(Workbench workbench, SignedIn signedIn) {
        EditorSession session = workbench.project().session();
        Actions actions = workbench.actions();
        Action undo = actions.add(Action.inBrowser(text("edit.undo"), "undo-2", "undo")
                .keys("Ctrl+Z")
                .onlyIf(session.canEdit())
                .when(() -> session.undoLabel().isPresent()));
        Action redo = actions.add(Action.inBrowser(text("edit.redo"), "redo-2", "redo")
                .keys("Ctrl+Y Ctrl+Shift+Z")
                .onlyIf(session.canEdit())
                .when(() -> session.redoLabel().isPresent()));

        actions.add(Action.inBrowser(text("edit.apply"), "zap", "apply").keys("Ctrl+S"));

        Action palette = Action.of(text("palette.title"), "command", actions::openPalette)
                .keys("Ctrl+K Ctrl+Shift+P");

        List<Action> view = List.of(
                palette,
                Action.inBrowser(text("view.left"), "panel-left", "toggle-left").keys("Ctrl+B"),
                Action.inBrowser(text("view.bottom"), "panel-bottom", "toggle-bottom")
                        .keys("Ctrl+J"),
                Action.inBrowser(text("view.right"), "panel-right", "toggle-right")
                        .keys("Ctrl+Shift+B"),
                Action.inBrowser(text("view.theme"), "sun-moon", "theme"));
        List<Action> leaving = signedIn.isLocal()
                ? List.of()
                : List.of(
                        Action.of(
                                text("project.download"),
                                "download",
                                () -> Browser.download(
                                        Addresses.zip(session),
                                        session.project().slug() + ".zip")),
                        Action.of(
                                        text("project.close"),
                                        "log-out",
                                        () -> UI.getCurrent().navigate(""))
                                .keys("Alt+Q"));
        Stream.concat(view.stream(), leaving.stream()).forEach(actions::add);

        NativeButton name = Buttons.button(
                "button quiet",
                () -> {},
                Layouts.span("project-name clip", session.project().title()),
                Icon.of("chevron-down").create());
        H1 heading = Layouts.styled(new H1(Menus.opening(name, List.of(workbench.menu(), view, leaving))), "row");
        Div start = workbench.at(Workbench.Place.BAR_START);
        start.addComponentAsFirst(heading);
        start.addComponentAsFirst(signedIn.isLocal() ? Layouts.div("logo") : home());
        start.add(Layouts.div("divider"), actions.tool(undo), actions.tool(redo), actions.tool(palette));
    }

    private static Component home() {
        Anchor home = Layouts.styled(new Anchor(".", ""), "logo");
        home.setTitle(text("missing.back"));
        home.setAriaLabel(text("missing.back"));
        return home;
    }
}
