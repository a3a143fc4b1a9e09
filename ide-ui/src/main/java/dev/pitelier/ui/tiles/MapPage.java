package dev.pitelier.ui.tiles;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.scene.SceneActions;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.Optional;

/** What a map file's tab shows, since a map is painted in a scene. */
public final class MapPage implements DocumentPage {
    private final Component advice;
    private ResPath path;

    public MapPage(Workbench workbench, SceneActions actions, ResPath opened) {
        workbench.project().map(opened);
        path = opened;
        advice = Layouts.emptyState(
                "grid-3x3",
                text("tiles.inScene"),
                Buttons.primary("paintbrush", text("tiles.paintIt"), () -> paint(workbench, actions)),
                Buttons.plain(
                        text("files.openText"), () -> workbench.documents().openText(path, 1, 1)));
    }

    private void paint(Workbench workbench, SceneActions actions) {
        OpenScene scene = workbench.scene();
        workbench.documents().open(scene.document().path());
        scene.expanded().nodes().stream()
                .filter(node -> scene.fileIn(node, TileDock.MAP_KEY).equals(Optional.of(path)))
                .findFirst()
                .ifPresentOrElse(node -> scene.select(List.of(node.id()), this), () -> actions.place(path));
    }

    @Override
    public Component component() {
        return advice;
    }

    @Override
    public void show(ResPath shown) {
        path = shown;
    }
}
