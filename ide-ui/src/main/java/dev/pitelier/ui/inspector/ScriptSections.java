package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.scene.NodeScripts;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A node's script and its components, each with the fields that it exports. */
final class ScriptSections {
    private static final Icon SCRIPT = new Icon("file-code", "amber");
    private static final String ENABLED = "enabled";

    private final OpenScene scene;
    private final NodeScripts scripts;
    private final NodeRows rows;
    private final ExpandedNode node;
    private final boolean own;

    ScriptSections(OpenScene scene, NodeScripts scripts, NodeRows rows, ExpandedNode node) {
        this.scene = scene;
        this.scripts = scripts;
        this.rows = rows;
        this.node = node;
        own = node.origin() == null && scene.canEdit();
    }

    Component script() {
        PropertyGroup group = new PropertyGroup(SCRIPT, text("inspector.script"));
        SceneScript script = node.node().script();
        if (script != null) {
            group.addRows(line(script, text("inspector.detach"), new SceneEdit.SetScript(node.id(), null)));
            scripts.classOf(node, script)
                    .exports()
                    .forEach(field -> group.addRows(rows.property(field, field.defaultValue())));
        } else if (own) {
            group.addRows(Layouts.div(
                    "row group-line",
                    Buttons.plain("file-plus", text("scene.attach"), () -> scripts.askToAttach(node))));
        }
        group.setVisible(own || script != null);
        return group;
    }

    Component components() {
        PropertyGroup group = new PropertyGroup(new Icon("puzzle", "amber"), text("inspector.components"));
        List<SceneScript> components = node.node().components();
        for (int index = 0; index < components.size(); index++) {
            SceneScript component = components.get(index);
            group.addRows(line(
                    component, text("inspector.removeComponent"), new SceneEdit.RemoveComponent(node.id(), index)));
            group.addRows(field(index, Property.bool(ENABLED, true).describedAs(text("inspector.enabled"))));
            for (Property exported : scripts.classOf(node, component).exports()) {
                group.addRows(field(index, exported));
            }
        }
        if (own) {
            group.addRows(Layouts.div(
                    "row group-line",
                    Buttons.plain("plus", text("script.addComponent"), () -> scripts.askToAddComponent(node))));
        }
        group.setVisible(own || !components.isEmpty());
        return group;
    }

    private Component field(int index, Property field) {
        String key = field.name();
        Function<SceneScript, Optional<TomlValue>> read = component -> key.equals(ENABLED)
                ? Optional.of(TomlValue.of(false)).filter(off -> !component.enabled())
                : Optional.ofNullable(component.props().get(key));
        return rows.row(
                field,
                field.defaultValue(),
                new NodeRows.Slot(
                        node.node().components().get(index).className() + "." + key,
                        now -> now.components().stream().skip(index).findFirst().flatMap(read),
                        (id, value) -> new SceneEdit.SetComponentField(id, index, key, value.orElse(null))));
    }

    private Component line(SceneScript script, String removeLabel, SceneEdit remove) {
        String file = script.path().substring(script.path().lastIndexOf('/') + 1);
        NativeButton open = Buttons.button(
                "button grow",
                () -> scripts.open(node, script),
                Layouts.span("clip", file),
                Layouts.span("muted clip", script.className()));
        open.setTitle(text("inspector.openScript", script.path()));
        Div line = Layouts.div("row group-line", open);
        if (own) {
            line.add(Buttons.tool("x", removeLabel, () -> scene.edit(removeLabel, remove)));
        }
        return line;
    }
}
