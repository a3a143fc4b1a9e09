package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.shaders.ShaderSource;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeIcons;
import dev.pitelier.ui.scene.NodeScripts;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits the selected nodes. It is built again when its rows would differ, and otherwise only refreshed. */
public final class Inspector extends Section {
    private final OpenProject project;
    private final OpenScene scene;
    private final NodeScripts scripts;
    private final Navigator navigator;
    private final Div above = new Div();
    private final Div properties = new Div();
    private final Div below = new Div();
    private final Div content = Layouts.div("scroll inspector", above, properties, below);
    private final NodeRows rows;
    private final NodeRows propertyRows;
    private final Shapes shapes;
    private List<Object> layout = List.of();
    private List<Object> propertiesLayout = List.of();

    public Inspector(OpenProject project, OpenScene scene, NodeScripts scripts, Navigator navigator) {
        this.project = project;
        this.scene = scene;
        this.scripts = scripts;
        this.navigator = navigator;
        rows = new NodeRows(project, scene);
        propertyRows = new NodeRows(project, scene);
        shapes = new Shapes(project, scene);
        addClassName("dock");
        getElement().setAttribute("aria-label", text("inspector.title"));
        add(Layouts.div("strip ruled", new H2(text("inspector.title"))), content);
        scene.onContent(this::refresh);
        scene.onSelection(source -> refresh());
        project.onChange(change -> {
            if (change.paths().stream()
                    .anyMatch(path -> path.kind() == FileKind.SCRIPT
                            || path.kind() == FileKind.SHADER
                            || path.equals(ResPath.SETTINGS))) {
                refresh();
            }
        });
        refresh();
    }

    private void refresh() {
        List<ExpandedNode> nodes = scene.selectedNodes();
        List<Object> wanted = layoutOf(nodes);
        if (wanted.equals(layout)) {
            rows.refresh();
            propertyRows.refresh();
            return;
        }
        layout = wanted;
        rows.clear();
        above.removeAll();
        below.removeAll();
        showProperties(nodes.isEmpty() ? null : commonType(nodes));
        content.setClassName("in-instance", nodes.stream().anyMatch(node -> node.origin() != null));
        if (nodes.isEmpty()) {
            above.add(Layouts.emptyState("mouse-pointer-2", text("inspector.empty")));
        } else if (nodes.size() > 1) {
            above.add(Layouts.div(
                    "inspector-head",
                    new H3(text("inspector.several", nodes.size())),
                    Layouts.span("muted", text("inspector.severalAdvice"))));
        } else {
            build(nodes.getFirst());
        }
    }

    /** All that decides which rows there are, as opposed to what they hold. */
    private List<Object> layoutOf(List<ExpandedNode> nodes) {
        List<Object> parts = new ArrayList<>(List.of(scene.path(), project.catalog()));
        nodes.forEach(node -> parts.add(List.of(node.id(), node.node().type())));
        scene.single()
                .ifPresent(node -> parts.addAll(List.of(
                        node.node().name(),
                        shapes.isLacking(node),
                        Optional.ofNullable(node.origin()).map(ExpandedNode.Origin::scene),
                        Stream.concat(Stream.ofNullable(node.node().script()), node.node().components().stream())
                                .map(script ->
                                        List.of(script.path(), script.className(), scripts.classOf(node, script)))
                                .toList(),
                        shaderOf(node),
                        unusedMeasures(),
                        extraKeys(node),
                        node.node().props().keySet().stream()
                                .filter(key -> isUnknown(node, key))
                                .map(node.node().props()::get)
                                .toList())));
        return parts;
    }

    private void build(ExpandedNode node) {
        NodeType type = scene.typeOf(node);
        ScriptSections sections = new ScriptSections(scene, scripts, rows, node);
        above.add(head(node, type));
        if (type == null) {
            above.add(Layouts.notice(
                    "warning", text("inspector.unknownType", node.node().type())));
        }
        if (project.canEdit() && shapes.isLacking(node)) {
            above.add(Layouts.notice(
                    "muted",
                    text("inspector.noShape"),
                    Buttons.plain(text("inspector.addShape"), () -> shapes.addTo(node))));
        }
        above.add(sections.script());
        // Where there are components they are what the node does, so they stand with its script.
        boolean isComposed = !node.node().components().isEmpty();
        (isComposed ? above : below).add(sections.components());
        if (!uniformsOf(node).isEmpty()) {
            PropertyGroup uniforms = new PropertyGroup(new Icon("wand-sparkles", "pink"), text("inspector.shader"));
            uniformsOf(node).forEach(uniform -> uniforms.addRows(rows.property(uniform, uniform.defaultValue())));
            above.add(uniforms);
        }
        below.add(
                new SignalSection(project, scene, scripts, navigator).of(node),
                new CustomSection(project, scene, rows).of(node, extraKeys(node)));
    }

    private Component head(ExpandedNode node, @Nullable NodeType type) {
        Input name = Layouts.styled(new Input(ValueChangeMode.ON_CHANGE), "field grow");
        name.setValue(node.node().name());
        name.setAriaLabel(text("inspector.name"));
        // Vaadin's own setter names a property that a native input does not have.
        name.getElement()
                .setAttribute("readonly", !project.canEdit() || (node.origin() != null && !node.isInstanceRoot()));
        name.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                Refusals.of(() -> scene.rename(node.id(), change.getValue().strip()))
                        .ifPresent(reason -> {
                            name.setValue(node.node().name());
                            Toasts.problem(reason);
                        });
            }
        });
        Span kind = Layouts.span(
                "muted grow clip", text("inspector.kind", node.node().type(), node.id()));
        kind.setTitle(type == null ? "" : type.doc());
        Div head = Layouts.div(
                "inspector-head",
                Layouts.div("row", NodeIcons.of(type).create(), name),
                Layouts.div(
                        "row",
                        kind,
                        Buttons.tool(
                                "book-open",
                                text("inspector.reference", node.node().type()),
                                () -> Browser.run("look-up"))));
        ExpandedNode.Origin origin = node.origin();
        ResPath source = origin == null ? null : origin.scene();
        if (source != null) {
            head.add(Layouts.div(
                    "row muted",
                    new Span(text("inspector.instanceOf")),
                    Buttons.button("link clip", () -> navigator.open(source), new Span(source.name()))));
        }
        return head;
    }

    /** These are most of the rows, so a node of the same type takes them over, with the groups that were folded. */
    private void showProperties(@Nullable NodeType type) {
        List<Object> wanted = List.of(Optional.ofNullable(type), project.catalog(), unusedMeasures());
        if (wanted.equals(propertiesLayout)) {
            propertyRows.reset();
            return;
        }
        propertiesLayout = wanted;
        propertyRows.clear();
        properties.removeAll();
        for (NodeType ancestor = type; type != null && ancestor != null; ancestor = ancestor.parent()) {
            PropertyGroup group = new PropertyGroup(NodeIcons.of(ancestor), ancestor.name());
            List<Property> shown = ancestor.ownProperties().stream()
                    .filter(property -> !unusedMeasures().contains(property.name()))
                    .filter(property ->
                            property.isStored() && project.catalog().property(type.name(), property.name()) != null)
                    .toList();
            shown.forEach(property -> group.addRows(propertyRows.property(property, type.defaultOf(property))));
            if (!shown.isEmpty()) {
                properties.add(group);
            }
        }
    }

    private Set<String> unusedMeasures() {
        return scene.single().map(Shapes::unusedMeasures).orElse(Set.of());
    }

    private @Nullable NodeType commonType(List<ExpandedNode> nodes) {
        NodeType common = scene.typeOf(nodes.getFirst());
        for (ExpandedNode node : nodes) {
            NodeType type = scene.typeOf(node);
            while (common != null && (type == null || !type.isA(common))) {
                common = common.parent();
            }
        }
        return common;
    }

    /** The node's keys that neither its type nor its script explains: custom properties, and unknown ones. */
    private List<String> extraKeys(ExpandedNode node) {
        SceneScript script = node.node().script();
        List<Property> fields =
                script == null ? List.of() : scripts.classOf(node, script).exports();
        List<String> exported = Stream.concat(fields.stream(), uniformsOf(node).stream())
                .map(Property::name)
                .toList();
        return node.node().props().keySet().stream()
                .filter(key -> project.catalog().property(node.node().type(), key) == null && !exported.contains(key))
                .sorted()
                .toList();
    }

    private String shaderOf(ExpandedNode node) {
        return scene.fileIn(node, "shader")
                .flatMap(project.files()::editableText)
                .orElse("");
    }

    private List<Property> uniformsOf(ExpandedNode node) {
        return ShaderSource.parse(shaderOf(node)).uniforms();
    }

    private boolean isUnknown(ExpandedNode node, String key) {
        return extraKeys(node).contains(key)
                && !project.catalog().customProperties().containsKey(key);
    }
}
