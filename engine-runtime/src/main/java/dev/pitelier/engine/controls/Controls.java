package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Nodes;

/** The Control, Label and Button node types. A control is centred on its position. */
public final class Controls {
    public static final Property SIZE = Property.vector("size", 100, 40).describedAs("Width and height in pixels.");
    public static final Property COLOR = Property.color("color", Value.Color.WHITE)
            .describedAs("The colour of a label's text, or of a button's face.");
    public static final Property FONT_SIZE =
            Property.number("font_size", 16).atLeast(1).describedAs("The size of the text in pixels.");

    public static final NodeType CONTROL = NodeType.named("Control", Nodes.NODE_2D, "A piece of the game's interface.")
            .asAbstract()
            .properties(SIZE, COLOR, FONT_SIZE)
            .build();

    public static final Property LABEL_TEXT =
            Property.text("text", "").hinted(Hint.MULTILINE).describedAs("What it says.");

    public static final NodeType LABEL = NodeType.named("Label", CONTROL, "Shows text.")
            .properties(LABEL_TEXT)
            .build();

    public static final Property BUTTON_TEXT = Property.text("text", "").describedAs("The caption.");
    public static final Property DISABLED = Property.bool("disabled", false).describedAs("Ignores the mouse.");
    public static final Property HOVERED = Property.bool("is_hovered", false)
            .readOnly()
            .since(ApiLevel.ONE)
            .describedAs("Whether the mouse is over it.");
    public static final Property DOWN = Property.bool("is_down", false)
            .readOnly()
            .since(ApiLevel.ONE)
            .describedAs("Whether it is being held down.");
    public static final Signal PRESSED = Signal.of("pressed()", "The left button went down and up inside it.");

    public static final NodeType BUTTON = NodeType.named(
                    "Button", CONTROL, "Emits pressed when it is clicked or tapped.")
            .properties(BUTTON_TEXT, DISABLED, HOVERED, DOWN)
            .defaulting(SIZE, new Value.Vec(120, 40))
            .defaulting(COLOR, new Value.Color(0x334155ff))
            .signals(PRESSED)
            .build();

    private Controls() {}
}
