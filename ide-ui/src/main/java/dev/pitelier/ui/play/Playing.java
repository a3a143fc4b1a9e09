package dev.pitelier.ui.play;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.debug.Debugging;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeIcons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.stream.Collectors;

/** Adds the play controls, the game's dock with its debugger, the console and the live tree to the editor. */
public final class Playing {
    private Playing() {}

    public static void install(Workbench workbench) {
        Component game = game(workbench.project());
        workbench.at(Workbench.Place.BAR_MIDDLE).add(Layouts.element("pitelier-play-controls"));
        workbench
                .scene()
                .onContent(() -> game.getElement()
                        .setProperty(
                                "openScene",
                                workbench.scene().path().map(ResPath::toString).orElse("")));

        Workbench.Panel console =
                workbench.addPanel("square-terminal", text("play.console"), Layouts.element("pitelier-console"));
        Events.on(game, "game-error", console::show);
        HtmlContainer tree = Layouts.element("pitelier-live-tree");
        tree.getElement()
                .setPropertyMap(
                        "icons",
                        workbench.project().catalog().schema().types().stream()
                                .collect(Collectors.toMap(NodeType::name, NodeIcons::of)));
        workbench.addPanel("activity", text("play.live"), tree);
        workbench
                .at(Workbench.Place.BESIDE)
                .add(
                        Layouts.splitter("game", true, true),
                        Layouts.region(
                                "dock dock-side dock-game", text("play.game"), game, Debugging.install(workbench)));

        List.of(
                        Action.inBrowser(text("play.play"), "play", "play").keys("F5"),
                        Action.inBrowser(text("play.scene"), "clapperboard", "play-scene")
                                .keys("F6")
                                .when(workbench.scene()::isLoaded),
                        Action.inBrowser(text("play.step"), "step-forward", "step")
                                .keys("F7"),
                        Action.inBrowser(text("play.restart"), "rotate-ccw", "restart")
                                .keys("Ctrl+F5"),
                        Action.inBrowser(text("play.stop"), "square", "stop").keys("Shift+F5"),
                        Action.inBrowser(text("play.tab"), "external-link", "play-in-tab"))
                .forEach(workbench.actions()::add);
    }

    static Component game(OpenProject project) {
        HtmlContainer game = Layouts.element("pitelier-game");
        game.getElement()
                .setAttribute("project", project.session().project().id().value())
                .setAttribute("takes-thumbnail", project.session().canEdit());
        return game;
    }
}
