package dev.pitelier.ui.scene;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.internal.JacksonUtils;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.widgets.Events;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hosts the engine with scripts off. Dragging and painting happen in the browser, which sends its own operations. */
@Tag("pitelier-viewport")
public final class SceneViewport extends Component {
    private final OpenScene scene;
    private @Nullable Shown shown;

    /** What the element needs beyond the pack. An empty path shows nothing. */
    private record Shown(String path, Map<String, String> instanceRoots, Set<String> locked) {}

    private record Selected(List<String> ids) {}

    /** @param onto the node under the pointer, or the root; the position is in the root's space */
    private record Dropped(List<String> paths, String onto, double x, double y) {}

    public SceneViewport(OpenScene scene, SceneActions actions) {
        this.scene = scene;
        getElement().setAttribute("data-scope", SceneActions.SCOPE);
        Events.on(this, "viewport-select", Selected.class, selected -> scene.select(selected.ids(), this));
        Events.on(this, "viewport-drop", Dropped.class, dropped -> {
            List<ResPath> files = dropped.paths().stream().map(ResPath::of).toList();
            String target = files.getFirst().kind() == FileKind.SCRIPT
                    ? dropped.onto()
                    : scene.expanded().root();
            actions.drop(files, target, Map.of("position", TomlValue.vector(dropped.x(), dropped.y())));
        });
        Menus.context(this, actions.menu());
        scene.onContent(this::refresh);
        scene.onSelection(source -> {
            if (source != this) {
                getElement().callJsFunction("showSelection", JacksonUtils.listToJson(scene.selection()));
            }
        });
    }

    private void refresh() {
        Map<String, String> instanceRoots = new HashMap<>();
        if (scene.isLoaded()) {
            for (ExpandedNode node : scene.expanded().nodes()) {
                ExpandedNode.Origin origin = node.origin();
                if (origin != null) {
                    instanceRoots.put(node.id(), origin.rootId());
                }
            }
        }
        Shown now = new Shown(
                scene.isLoaded() ? scene.document().path().toString() : "", instanceRoots, Set.copyOf(scene.locked()));
        if (!now.equals(shown)) {
            shown = now;
            getElement().setPropertyBean("shown", now);
        }
    }
}
