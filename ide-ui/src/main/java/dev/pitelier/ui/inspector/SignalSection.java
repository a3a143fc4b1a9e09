package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signature;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeScripts;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A node's signals. Picking one writes its handler, in the node's script or else in the nearest one above it. */
final class SignalSection {
    private final OpenProject project;
    private final OpenScene scene;
    private final NodeScripts scripts;
    private final Navigator navigator;

    SignalSection(OpenProject project, OpenScene scene, NodeScripts scripts, Navigator navigator) {
        this.project = project;
        this.scene = scene;
        this.scripts = scripts;
        this.navigator = navigator;
    }

    Component of(ExpandedNode node) {
        NodeType type = scene.typeOf(node);
        SceneScript script = node.node().script();
        List<Signature> signals = new ArrayList<>(
                script == null ? List.of() : scripts.classOf(node, script).signals());
        if (type != null) {
            type.signals().forEach(signal -> signals.add(signal.signature()));
        }
        PropertyGroup group = new PropertyGroup(new Icon("radio", "pink"), text("inspector.signals"));
        for (Signature signal : signals) {
            String parameters = signal.parameters().stream()
                    .map(Signature.Parameter::name)
                    .collect(Collectors.joining(", ", "(", ")"));
            NativeButton entry = Buttons.button(
                    "entry signal",
                    () -> connect(node, signal),
                    Layouts.span("entry-code grow", signal.name() + parameters),
                    new Icon("arrow-right-to-line", "muted").create());
            entry.setTitle((signal.doc() + "\n" + text("inspector.writeHandler")).strip());
            group.addRows(entry);
        }
        group.setVisible(project.canEdit() && !signals.isEmpty());
        return group;
    }

    private void connect(ExpandedNode node, Signature signal) {
        // An instance's script is shared by every instance, so a handler for this one belongs further up.
        List<ExpandedNode> own = scene.lineage(node.id()).stream()
                .filter(step -> step.origin() == null)
                .toList();
        Optional<ExpandedNode> scripted =
                own.stream().filter(step -> step.node().script() != null).findFirst();
        if (scripted.isPresent()) {
            write(node, scripted.get(), signal);
        } else {
            scripts.askToCreate(
                    own.getFirst(), () -> write(node, scene.node(own.getFirst().id()), signal));
        }
    }

    private void write(ExpandedNode source, ExpandedNode listener, Signature signal) {
        SceneScript script = requireNonNull(listener.node().script());
        ResPath file = scripts.fileOf(listener, script);
        boolean itself = source.id().equals(listener.id());
        Handler handler = new Handler(
                itself ? "self" : "self.get_node(" + pythonString(scene.nodePath(listener.id(), source.id())) + ")",
                "_on_" + (itself ? "" : Names.snakeCase(source.node().name()) + "_") + signal.name(),
                signal);
        project.editText(text("inspector.writeHandler"), file, text -> handler.addTo(text, script.className()));
        navigator.openText(file, handler.lineIn(project.files().text(file), script.className()), Integer.MAX_VALUE);
    }

    private static String pythonString(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
