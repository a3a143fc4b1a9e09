package dev.pitelier.ui.scene;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.widgets.Icon;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A picture for each node type, coloured by its family. A type without one takes its nearest ancestor's. */
public final class NodeIcons {
    public static final Icon UNKNOWN = new Icon("circle-question-mark", "warning");

    private static final Map<String, Icon> BY_TYPE = Map.ofEntries(
            icon("Node", "circle", "muted"),
            icon("Timer", "timer", "muted"),
            icon("Node2D", "move", "blue"),
            icon("Sprite2D", "image", "blue"),
            icon("AnimatedSprite2D", "film", "blue"),
            icon("Camera2D", "video", "pink"),
            icon("TileMap2D", "grid-3x3", "amber"),
            icon("AudioPlayer", "volume-2", "pink"),
            icon("Particles2D", "sparkles", "blue"),
            icon("CanvasLayer", "layers", "green"),
            icon("Parallax2D", "mountain", "blue"),
            icon("Background2D", "paint-bucket", "blue"),
            icon("AmbientLight2D", "moon", "amber"),
            icon("PointLight2D", "lightbulb", "amber"),
            icon("ScreenEffect", "wand-sparkles", "pink"),
            icon("Joint2D", "link", "teal"),
            icon("Slider", "sliders-horizontal", "green"),
            icon("TextInput", "text-cursor-input", "green"),
            icon("ProgressBar", "battery-medium", "green"),
            icon("RowContainer", "columns-3", "green"),
            icon("ColumnContainer", "rows-3", "green"),
            icon("Control", "panel-top", "green"),
            icon("Label", "type", "green"),
            icon("Button", "square-mouse-pointer", "green"),
            icon("CollisionObject2D", "box", "teal"),
            icon("Area2D", "scan", "teal"),
            icon("StaticBody2D", "brick-wall", "teal"),
            icon("CharacterBody2D", "person-standing", "teal"),
            icon("RigidBody2D", "volleyball", "teal"),
            icon("CollisionShape2D", "square-dashed", "teal"));

    private NodeIcons() {}

    public static Icon of(@Nullable NodeType type) {
        for (NodeType ancestor = type; ancestor != null; ancestor = ancestor.parent()) {
            Icon icon = BY_TYPE.get(ancestor.name());
            if (icon != null) {
                return icon;
            }
        }
        return UNKNOWN;
    }

    private static Map.Entry<String, Icon> icon(String type, String name, String tone) {
        return Map.entry(type, new Icon(name, tone));
    }
}
