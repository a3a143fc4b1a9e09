package dev.pitelier.assets.editing;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.editing.Draft.Target;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The edits that change one node's table and leave the tree as it is. */
final class PropertyEdits {
    private static final String GROUPS = "groups";
    private static final String ENABLED = "enabled";

    private final Draft draft;

    PropertyEdits(Draft draft) {
        this.draft = draft;
    }

    void setProperty(String id, String key, @Nullable TomlValue given) {
        Target target = draft.claim(id);
        String type = target.node().type();
        TomlValue value = given == null ? null : draft.checkValue(type, key, given);
        boolean groups = key.equals(GROUPS) && !target.node().props().containsKey(GROUPS);
        TomlValue usual =
                groups ? TomlValue.array() : draft.catalog.defaultOf(type, key).orElse(null);
        UnaryOperator<TomlValue> canonical = written -> draft.catalog.canonical(type, key, written);
        List<Object> path = groups ? target.path(GROUPS) : target.path("props", key);
        if (target.origin() != null) {
            SceneNode source = target.origin().source();
            TomlValue inherited =
                    groups ? TomlValue.strings(source.groups()) : source.props().get(key);
            if (inherited != null) usual = canonical.apply(inherited);
            path = overridePath(target, key);
        }
        write(path, value, usual, canonical);
    }

    private List<Object> overridePath(Target target, String key) {
        SceneNode source = requireNonNull(target.origin()).source();
        if (source.type().equals(ExpandedNode.MISSING_TYPE))
            throw draft.refusal("this instance's scene cannot be read", "Mend or restore that scene first.");
        if (source.id().contains("."))
            throw draft.refusal(
                    "the id \"" + source.id() + "\" has a dot, so no override can name it",
                    "Change that id in its own scene.");
        return draft.parsed().overridePath(target.index(), source.id() + "." + key);
    }

    /** Writes a value, or leaves it out when it is {@code usual} and no comment would go with it. */
    private void write(
            List<Object> path,
            @Nullable TomlValue value,
            @Nullable TomlValue usual,
            UnaryOperator<TomlValue> canonical) {
        TomlDocument toml = draft.parsed().toml();
        TomlValue old = toml.at(path).exists() ? toml.at(path).value() : null;
        if (old != null && canonical.apply(old).equals(value)) return;
        if (value == null || (value.equals(usual) && !toml.hasComment(path)))
            draft.editor().removeWithEmptyTable(path);
        else draft.editor().set(path, value);
    }

    void rename(SceneEdit.Rename edit) {
        Target target = draft.ownOrInstance(draft.claim(edit.node()), "rename");
        draft.checkName(edit.name());
        TomlValue usual = target.origin() == null
                ? null
                : TomlValue.of(target.origin().source().name());
        if (TomlValue.of(edit.name()).equals(usual)) draft.editor().remove(target.path("name"));
        else draft.editor().set(target.path("name"), TomlValue.of(edit.name()));
    }

    void changeType(SceneEdit.ChangeType edit) {
        Target target = draft.own(draft.claim(edit.node()), "change the type of");
        draft.checkType(edit.type());
        draft.editor().set(target.path("type"), TomlValue.of(edit.type()));
    }

    void setScript(SceneEdit.SetScript edit) {
        Target target = draft.own(draft.claim(edit.node()), "change the script of");
        SceneScript script = edit.script();
        SceneScript old = target.node().script();
        if (script != null) draft.checkPath(script.path());
        if (script == null) {
            draft.editor().remove(target.path("script"));
        } else if (old == null) {
            draft.editor()
                    .set(
                            target.path("script"),
                            SceneScript.of(script.path(), script.className()).toToml());
        } else {
            draft.editor().set(target.path("script", "path"), TomlValue.of(script.path()));
            draft.document();
            draft.claim(edit.node());
            if (script.className().isEmpty()) draft.editor().remove(target.path("script", "class"));
            else draft.editor().set(target.path("script", "class"), TomlValue.of(script.className()));
        }
    }

    void addComponent(SceneEdit.AddComponent edit) {
        Target target = draft.own(draft.claim(edit.node()), "add a component to");
        draft.checkPath(edit.component().path());
        int count = target.node().components().size();
        int index = edit.index() < 0 || edit.index() > count ? count : edit.index();
        List<Object> path = target.path("components");
        draft.editor()
                .insertTables(
                        path,
                        index,
                        TomlWriter.table(path, edit.component().toToml().entries(), true));
    }

    void removeComponent(SceneEdit.RemoveComponent edit) {
        Target target = draft.own(draft.claim(edit.node()), "remove a component from");
        component(target.node(), edit.index());
        draft.editor()
                .remove(
                        target.node().components().size() == 1
                                ? target.path("components")
                                : target.path("components", edit.index()));
    }

    void setComponentField(SceneEdit.SetComponentField edit) {
        Target target = draft.claim(edit.node());
        SceneScript component = component(
                target.origin() == null ? target.node() : target.origin().source(), edit.index());
        boolean enabled = edit.key().equals(ENABLED);
        if (enabled && edit.value() != null && !(edit.value() instanceof TomlValue.Bool))
            throw draft.refusal("enabled cannot be " + edit.value().toToml(), "Give it true or false.");
        TomlValue usual = enabled ? TomlValue.of(true) : null;
        List<Object> path = enabled
                ? target.path("components", edit.index(), ENABLED)
                : target.path("components", edit.index(), "props", edit.key());
        if (target.origin() != null) {
            if (component.className().isEmpty())
                throw draft.refusal(
                        "this component names no class, so no override can name it",
                        "Give it a class in its own scene.");
            usual = enabled
                    ? TomlValue.of(component.enabled())
                    : component.props().get(edit.key());
            path = overridePath(target, component.className() + "." + edit.key());
        }
        write(path, edit.value(), usual, UnaryOperator.identity());
    }

    private SceneScript component(SceneNode node, int index) {
        if (index < 0 || index >= node.components().size())
            throw draft.refusal("\"" + node.name() + "\" has no such component", "It may have been removed.");
        return node.components().get(index);
    }
}
