package dev.pitelier.ui.scene;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Outline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The open scene's nodes, to select, rename, rearrange, hide and lock. */
public final class SceneTree extends Section {
    private final OpenScene scene;
    private final SceneActions actions;
    private final NodeScripts scripts;
    private final Navigator navigator;
    private final Outline outline = new Outline(text("tree.name"));
    private final Div content = Layouts.div("panel", outline.filterBox(text("tree.filter")), outline);
    private final Paragraph advice = Layouts.styled(new Paragraph(), "empty-note");

    public SceneTree(OpenScene scene, SceneActions actions, NodeScripts scripts, Actions all, Navigator navigator) {
        this.scene = scene;
        this.actions = actions;
        this.scripts = scripts;
        this.navigator = navigator;
        addClassName("dock");
        getElement().setAttribute("aria-label", text("tree.title")).setAttribute("data-scope", SceneActions.SCOPE);
        Component more = Menus.tool("ellipsis", text("tree.more"), actions.menu());
        add(
                Layouts.div(
                        "strip",
                        new H2(text("tree.title")),
                        all.tool(actions.add),
                        all.tool(actions.instance),
                        all.tool(actions.attachScript),
                        more),
                content,
                advice);

        outline.getElement().setAttribute("ordered", true);
        outline.onSelect(ids -> scene.select(ids, this));
        outline.onOpen(this::open);
        outline.onRename(scene::rename);
        outline.onBadge(this::badge);
        if (scene.canEdit()) {
            outline.onDrop("nodes", "nodes files", this::drop);
        }
        Menus.context(outline, actions.menu());
        actions.renameWith(outline::startRenaming);
        scene.onContent(this::refresh);
        scene.onSelection(source -> {
            if (source != this) {
                outline.select(scene.selection());
            }
        });
        refresh();
    }

    private void refresh() {
        content.setClassName("behind", !scene.isLoaded());
        advice.setVisible(!scene.isLoaded());
        advice.setText(scene.fault().isPresent() ? text("tree.broken") : text("tree.none"));
        List<Outline.Row> rows = new ArrayList<>();
        if (scene.isLoaded()) {
            // A stack, since a file that is past the depth limit still has to open.
            Deque<Map.Entry<ExpandedNode, Integer>> due = new ArrayDeque<>();
            scene.expanded().find(scene.expanded().root()).ifPresent(root -> due.push(Map.entry(root, 0)));
            while (!due.isEmpty()) {
                Map.Entry<ExpandedNode, Integer> next = due.pop();
                rows.add(row(next.getKey(), next.getValue()));
                scene.expanded()
                        .children(next.getKey().id())
                        .reversed()
                        .forEach(child -> due.push(Map.entry(child, next.getValue() + 1)));
            }
        }
        outline.setRows(rows);
    }

    private Outline.Row row(ExpandedNode node, int depth) {
        NodeType type = scene.typeOf(node);
        List<Outline.Badge> badges = new ArrayList<>();
        if (scene.locked().contains(node.id())) {
            badges.add(new Outline.Badge("lock", "lock", text("tree.unlock"), true));
        }
        if (isHidden(node)) {
            badges.add(
                    scene.canEdit()
                            ? new Outline.Badge("visible", "eye-off", text("tree.show"), true)
                            : new Outline.Badge("", "eye-off", text("tree.hidden"), true));
        }
        if (node.isInstanceRoot()) {
            badges.add(new Outline.Badge("scene", "clapperboard", text("tree.openScene"), true));
        } else if (node.node().script() != null) {
            badges.add(new Outline.Badge("script", "file-code", text("tree.openScript"), true));
        }
        if (scene.canEdit() && !isHidden(node) && type != null && type.property("visible") != null) {
            badges.addFirst(new Outline.Badge("visible", "eye", text("tree.hide"), false));
        }
        if (!scene.locked().contains(node.id())) {
            badges.addFirst(new Outline.Badge("lock", "lock-open", text("tree.lock"), false));
        }
        Icon icon = NodeIcons.of(type);
        boolean own = node.origin() == null;
        return new Outline.Row(
                node.id(),
                depth,
                node.node().name(),
                icon.name(),
                icon.tone(),
                node.node().type(),
                !own && !node.isInstanceRoot(),
                own,
                node.isInstanceRoot(),
                badges);
    }

    private static boolean isHidden(ExpandedNode node) {
        return TomlValue.of(false).equals(node.node().props().get("visible"));
    }

    private void badge(String id, String action) {
        ExpandedNode node = scene.node(id);
        switch (action) {
            case "lock" -> scene.toggleLock(id);
            case "visible" ->
                scene.edit(
                        isHidden(node) ? text("tree.show") : text("tree.hide"),
                        new SceneEdit.SetProperty(id, "visible", TomlValue.of(isHidden(node))));
            default -> open(id);
        }
    }

    private void open(String id) {
        ExpandedNode node = scene.node(id);
        ExpandedNode.Origin origin = node.origin();
        SceneScript script = node.node().script();
        if (origin != null && origin.scene() != null) {
            navigator.open(origin.scene());
        } else if (script != null) {
            scripts.open(node, script);
        } else if (scene.canEdit()) {
            outline.startRenaming(id);
        }
    }

    private void drop(Outline.Drop drop) {
        String target = drop.target().isEmpty() ? scene.expanded().root() : drop.target();
        String parent = scene.node(target).node().parent();
        if (drop.kind().equals("files")) {
            actions.drop(drop.ids().stream().map(ResPath::of).toList(), target, Map.of());
        } else if (drop.ids().contains(target)) {
            return;
        } else if (parent == null || drop.place().equals("inside")) {
            actions.move(drop.ids(), target, null);
        } else {
            Stream<String> from = scene.expanded().children(parent).stream()
                    .map(ExpandedNode::id)
                    .dropWhile(id -> !id.equals(target));
            actions.move(
                    drop.ids(),
                    parent,
                    from.skip(drop.place().equals("after") ? 1 : 0)
                            .filter(id -> !drop.ids().contains(id))
                            .findFirst()
                            .orElse(null));
        }
    }
}
