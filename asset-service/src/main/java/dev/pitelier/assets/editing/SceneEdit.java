package dev.pitelier.assets.editing;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation on a scene, for {@link SceneEditor}. Nodes are named by their ids in the {@link ExpandedScene}, so the
 * same operation sets a property of the scene's own node and overrides one of an instance.
 *
 * <p>Jackson reads and writes these as they are: {@code {"op": "SetProperty", "node": "gem", "key": "position",
 * "value": "[1.0, 2.0]"}}.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "op")
public sealed interface SceneEdit {
    /** Sets a property, exported field or override. A value equal to the default, or to the instance's source, is left out. */
    record SetProperty(String node, String key, TomlValue value) implements SceneEdit {}

    /** Reverts a property to its default, or an override to the instance's source. */
    record RemoveProperty(String node, String key) implements SceneEdit {}

    /**
     * Adds a node under its parent. If its id is empty or taken, it gets one made from its name.
     *
     * @param before the sibling that it goes before; last if null or gone
     */
    record AddNode(SceneNode node, @Nullable String before) implements SceneEdit {}

    /** Adds an instance. If its prefix would repeat an id, it gets another. Instances come after a parent's own children. */
    record AddInstance(SceneInstance instance, @Nullable String before) implements SceneEdit {}

    /** Deletes nodes with all below them. An instance is deleted by its root's id. */
    record Delete(List<String> nodes) implements SceneEdit {}

    /** Changes the name of a node or of an instance's root. Its id stays. */
    record Rename(String node, String name) implements SceneEdit {}

    /** Changes a node's type. Its properties stay. */
    record ChangeType(String node, String type) implements SceneEdit {}

    /** Reparents or reorders a node or an instance. */
    record Move(String node, String parent, @Nullable String before) implements SceneEdit {}

    /** Attaches a script, or with null detaches it. */
    record SetScript(String node, @Nullable SceneScript script) implements SceneEdit {}

    /** @param index its place among the node's components; last if out of range */
    record AddComponent(String node, SceneScript component, int index) implements SceneEdit {}

    record RemoveComponent(String node, int index) implements SceneEdit {}

    /** Sets a component's exported field or its {@code enabled}; null reverts it. */
    record SetComponentField(
            String node, int index, String key, @Nullable TomlValue value) implements SceneEdit {}

    record SetGroups(String node, List<String> groups) implements SceneEdit {}

    /** Adds what {@link SceneEditor#copy} gave, under new ids and names where the old ones are taken. */
    record Paste(String clipboard, String parent, @Nullable String before) implements SceneEdit {}

    /** Puts a copy of each node after it. */
    record Duplicate(List<String> nodes) implements SceneEdit {}

    /** Several edits as one step: all of them, or none. */
    record Batch(List<SceneEdit> edits) implements SceneEdit {}
}
