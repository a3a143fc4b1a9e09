package dev.pitelier.ui.editor;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.inspector.Inspector;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeScripts;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.scene.SceneActions;
import dev.pitelier.ui.scene.SceneTree;
import dev.pitelier.ui.scene.SceneViewport;
import dev.pitelier.ui.tiles.MapPage;
import dev.pitelier.ui.tiles.TileDock;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Documents;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.Optional;

/** Puts the tree, the viewport, the tile dock and the inspector around the open scene. */
final class SceneEditing implements DocumentPage {
    private final OpenScene scene;
    private final Div content;
    private final Div fault = new Div();
    private final Div page;

    private SceneEditing(Workbench workbench, SceneActions actions) {
        scene = workbench.scene();
        content = Layouts.div(
                "docks-across scene-page", new SceneViewport(scene, actions), new TileDock(workbench.project(), scene));
        page = Layouts.div("panel", fault, content);
        scene.onContent(() -> showFault(workbench.documents()));
    }

    static void install(Workbench workbench) {
        OpenProject project = workbench.project();
        OpenScene scene = workbench.scene();
        Documents documents = workbench.documents();
        NodeScripts scripts = new NodeScripts(project, scene, documents);
        SceneActions actions = new SceneActions(project, scene, scripts, workbench.actions());
        workbench.at(Workbench.Place.LEFT).add(new SceneTree(scene, actions, scripts, workbench.actions(), documents));
        workbench.at(Workbench.Place.RIGHT).add(new Inspector(project, scene, scripts, documents));
        SceneEditing page = new SceneEditing(workbench, actions);
        documents.addKind(DocumentKind.of(FileKind.SCENE, path -> {
            project.scene(path);
            return page;
        }));
        documents.addKind(DocumentKind.of(FileKind.MAP, path -> new MapPage(workbench, actions, path)));
        workbench.addToMenu(Action.of(text("scene.saveAs"), "save", () -> saveAs(workbench))
                .keys("Ctrl+Shift+S")
                .onlyIf(project.canEdit())
                .when(scene::isLoaded));
        workbench
                .actions()
                .add(Action.of(
                                text("scene.makeMain"),
                                "flag",
                                () -> project.editToml(
                                        text("scene.makeMain"),
                                        ResPath.SETTINGS,
                                        settings -> settings.with(
                                                List.of("project", "main_scene"),
                                                TomlValue.of(
                                                        scene.document().path().toString()))))
                        .onlyIf(project.canEdit())
                        .when(() -> scene.isLoaded() && !scene.path().equals(project.mainScene())));
    }

    private static void saveAs(Workbench workbench) {
        ResPath from = workbench.scene().document().path();
        FilePrompts.askNew(
                workbench.project(),
                text("scene.saveAs"),
                from.sibling(from.stem() + "_2.ptscn").path(),
                to -> {
                    workbench.project().change(text("scene.saveAs"), draft -> draft.copy(from, to));
                    workbench.documents().open(to);
                });
    }

    private void showFault(Navigator navigator) {
        fault.removeAll();
        scene.fault()
                .ifPresent(broken -> fault.add(Layouts.notice(
                        "error",
                        broken.toString(),
                        Buttons.plain(
                                text("files.openText"),
                                () -> navigator.openText(
                                        scene.path().orElseThrow(),
                                        broken.location().line(),
                                        broken.location().column())))));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void show(ResPath path) {
        scene.show(path);
    }

    @Override
    public void closed(ResPath path) {
        if (scene.path().equals(Optional.of(path))) {
            scene.show(null);
        }
    }
}
