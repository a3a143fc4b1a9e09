package dev.pitelier.ui.scene;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.project.OpenProject;
import java.util.Comparator;
import java.util.List;

/** The node types to offer, with those that most games start from at the top. */
public final class NodeTypes {
    private static final List<String> COMMON = List.of(
            "Node2D",
            "Sprite2D",
            "AnimatedSprite2D",
            "CharacterBody2D",
            "Area2D",
            "StaticBody2D",
            "RigidBody2D",
            "CollisionShape2D",
            "TileMap2D",
            "Camera2D",
            "Label",
            "Button",
            "Timer");

    private NodeTypes() {}

    public static List<NodeType> offered(OpenProject project) {
        return project.catalog().schema().types().stream()
                .filter(type -> !type.isAbstract())
                .sorted(Comparator.comparingInt((NodeType type) ->
                                COMMON.contains(type.name()) ? COMMON.indexOf(type.name()) : COMMON.size())
                        .thenComparing(NodeType::name))
                .toList();
    }
}
