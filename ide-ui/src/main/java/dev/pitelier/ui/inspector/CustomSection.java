package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Picker;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** A node's custom properties, and any properties that nothing declares. */
final class CustomSection {

    /** The types of a custom property, by their names in {@code pite.toml}. */
    private static final Map<String, PropertyType> TYPES = Map.of(
            "bool",
            PropertyType.BOOL,
            "int",
            PropertyType.INT,
            "number",
            PropertyType.NUMBER,
            "string",
            PropertyType.TEXT,
            "vec2",
            PropertyType.VEC2,
            "color",
            PropertyType.COLOR);

    private final OpenProject project;
    private final OpenScene scene;
    private final NodeRows rows;

    CustomSection(OpenProject project, OpenScene scene, NodeRows rows) {
        this.project = project;
        this.scene = scene;
        this.rows = rows;
    }

    Component of(ExpandedNode node, List<String> keys) {
        PropertyGroup group = new PropertyGroup(new Icon("sliders-horizontal", "muted"), text("inspector.custom"));
        for (String key : keys) {
            PropertyType type = project.catalog().customProperties().get(key);
            group.addRows(
                    type == null
                            ? unknown(node, key)
                            : rows.property(Property.of(key, type, blank(type)), blank(type)));
        }
        group.addRows(
                Layouts.div("row group-line", Buttons.plain("plus", text("inspector.addCustom"), () -> pick(node))));
        group.getElement().setEnabled(project.canEdit());
        group.setVisible(project.canEdit() || !keys.isEmpty());
        return group;
    }

    private Component unknown(ExpandedNode node, String key) {
        String remove = text("input.remove", key);
        Div line = Layouts.div(
                "row group-line unknown-property",
                new Icon("triangle-alert", "warning").create(),
                Layouts.styled(
                        new Code(key + " = "
                                + requireNonNull(node.node().props().get(key)).toToml()),
                        "grow clip"),
                Buttons.tool("x", remove, () -> scene.edit(remove, new SceneEdit.RemoveProperty(node.id(), key))));
        line.setTitle(text("inspector.unknownKey"));
        return line;
    }

    private void pick(ExpandedNode node) {
        Picker picker = new Picker().add(Icon.of("plus"), text("inspector.newCustom"), "", () -> declare(node));
        project.catalog().customProperties().forEach((key, type) -> {
            if (!node.node().props().containsKey(key)) {
                picker.add(
                        new Icon("sliders-horizontal", "muted"),
                        key,
                        type.description(),
                        () -> scene.edit(text("inspector.addCustom"), starting(node, key, type)));
            }
        });
        picker.open(text("inspector.addCustom"));
    }

    private void declare(ExpandedNode node) {
        TextField name = FormDialog.field(text("dashboard.name"), "");
        Select<String> kind = new Select<>();
        kind.setLabel(text("inspector.customType"));
        kind.setItems(new TreeSet<>(TYPES.keySet()));
        kind.setValue("int");
        new FormDialog(text("inspector.newCustom"), name, kind).ask(text("file.create"), () -> {
            String key = name.getValue().strip();
            String typeName = kind.getValue();
            if (!key.matches("[\\p{L}_][\\p{L}\\p{N}_]*")) {
                throw Refusal.invalid(text("inspector.badName"));
            }
            if (project.catalog().customProperties().containsKey(key)
                    || project.catalog().schema().isBuiltInProperty(key, ApiLevel.CURRENT)) {
                throw Refusal.invalid(text("file.taken", key));
            }
            scene.edit(
                    text("inspector.addCustom"),
                    starting(node, key, requireNonNull(TYPES.get(typeName))),
                    draft -> draft.writeText(
                            ResPath.SETTINGS,
                            TomlDocument.parse(
                                            ResPath.SETTINGS.path(),
                                            Diagnostic.Kind.MANIFEST,
                                            draft.text(ResPath.SETTINGS))
                                    .with(List.of("props", key), TomlValue.of(typeName))
                                    .text()));
        });
        name.focus();
    }

    private static SceneEdit starting(ExpandedNode node, String key, PropertyType type) {
        return new SceneEdit.SetProperty(node.id(), key, Values.toToml(blank(type)));
    }

    private static Value blank(PropertyType type) {
        return switch (type) {
            case BOOL -> new Value.Bool(false);
            case INT -> new Value.Int(0);
            case NUMBER -> new Value.Real(0);
            case TEXT -> new Value.Text("");
            case VEC2 -> new Value.Vec(0, 0);
            case COLOR -> new Value.Color(Value.Color.WHITE);
            case POINTS, NAMES -> new Value.Items(List.of());
        };
    }
}
