package dev.pitelier.assets.scene;

import dev.pitelier.assets.project.ResPath;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node as the game will have it.
 *
 * @param node with its id and parent as this scene knows them, and its overrides applied
 * @param file the scene that holds its {@code [[node]]}, from which its relative paths resolve
 * @param origin null for a node of this scene's own
 */
public record ExpandedNode(
        SceneNode node, ResPath file, @Nullable Origin origin) {
    /** The type shown in place of an instance whose scene cannot be read. */
    public static final String MISSING_TYPE = "MissingScene";

    /**
     * Where an instanced node comes from.
     *
     * @param instance the index of its {@code [[instance]]} in this scene
     * @param scene that instance's scene, or null if its path is not one
     * @param rootId the id here of that instance's root
     * @param source the node as that scene has it, without this scene's overrides
     * @param overridden the keys that this scene overrides: {@code property}, or {@code ComponentClass.field}
     */
    public record Origin(
            int instance, @Nullable ResPath scene, String rootId, SceneNode source, Set<String> overridden) {}

    public String id() {
        return node.id();
    }

    public boolean isInstanceRoot() {
        return origin != null && origin.rootId().equals(node.id());
    }
}
