package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ui.fields.Choices;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.fields.StoredBinding;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.OpenScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes rows that show the first selected node's values and change those of all, and keeps them current. */
final class NodeRows {
    private final OpenScene scene;
    private final Choices choices;
    private final List<PropertyRow> rows = new ArrayList<>();

    /**
     * Where a node keeps one value.
     *
     * @param overrideKey its key among an instance's overrides
     * @param write is given nothing to revert
     */
    record Slot(
            String overrideKey,
            Function<SceneNode, Optional<TomlValue>> read,
            BiFunction<String, Optional<TomlValue>, SceneEdit> write) {}

    NodeRows(OpenProject project, OpenScene scene) {
        this.scene = scene;
        choices = new NodeChoices(project, scene);
    }

    void clear() {
        rows.clear();
    }

    void refresh() {
        rows.forEach(PropertyRow::refresh);
    }

    /** For another selection. */
    void reset() {
        rows.forEach(PropertyRow::reset);
    }

    PropertyRow property(Property property, Value usual) {
        String key = property.name();
        return row(
                property,
                usual,
                new Slot(
                        key,
                        node -> written(node, key),
                        (id, value) -> value.<SceneEdit>map(set -> new SceneEdit.SetProperty(id, key, set))
                                .orElseGet(() -> new SceneEdit.RemoveProperty(id, key))));
    }

    /** A scene keeps a node's groups beside its properties, not among them. */
    private static Optional<TomlValue> written(SceneNode node, String key) {
        boolean grouped = key.equals("groups") && !node.groups().isEmpty();
        return Optional.ofNullable(
                grouped ? TomlValue.strings(node.groups()) : node.props().get(key));
    }

    PropertyRow row(Property property, Value usual, Slot slot) {
        PropertyRow row = new PropertyRow(property, choices, new SelectionBinding(property, usual, slot));
        row.setEnabled(scene.canEdit());
        rows.add(row);
        return row;
    }

    private final class SelectionBinding implements PropertyRow.Binding {
        private final Property property;
        private final Value usual;
        private final Slot slot;

        SelectionBinding(Property property, Value usual, Slot slot) {
            this.property = property;
            this.usual = usual;
            this.slot = slot;
        }

        @Override
        public Value value() {
            return scene.selection().stream()
                    .findFirst()
                    .map(id -> valueIn(scene.node(id)))
                    .orElse(usual);
        }

        private Value valueIn(ExpandedNode node) {
            return slot.read()
                    .apply(node.node())
                    .map(written -> StoredBinding.read(property, written))
                    .orElse(usual);
        }

        @Override
        public boolean isSet() {
            return scene.selectedNodes().stream().anyMatch(node -> {
                ExpandedNode.Origin origin = node.origin();
                return origin == null
                        ? slot.read().apply(node.node()).isPresent()
                        : origin.overridden().contains(slot.overrideKey());
            });
        }

        @Override
        public void change(UnaryOperator<Value> change) {
            edit(
                    text("field.set", PropertyRow.labelOf(property.name())),
                    node -> Optional.of(Values.toToml(change.apply(valueIn(node)))));
        }

        @Override
        public void revert() {
            edit(text("field.revert", PropertyRow.labelOf(property.name())), node -> Optional.empty());
        }

        private void edit(String label, Function<ExpandedNode, Optional<TomlValue>> value) {
            scene.edit(
                    label,
                    new SceneEdit.Batch(scene.selectedNodes().stream()
                            .map(node -> slot.write().apply(node.id(), value.apply(node)))
                            .toList()));
        }
    }
}
