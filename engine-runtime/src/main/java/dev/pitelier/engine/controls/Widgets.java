package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;

/** The controls that a player works: by mouse or finger at any time, and by keys or gamepad while one has the focus. */
public final class Widgets {
    public static final Property DISABLED =
            Property.bool("disabled", false).describedAs("Fades it, and ignores the player.");
    public static final Property AUTOFOCUS = Property.bool("autofocus", false)
            .since(ApiLevel.ONE)
            .describedAs("Takes the focus whenever it appears, so that keys and gamepads can work its menu.");
    public static final Property HOVERED = Property.bool("is_hovered", false)
            .readOnly()
            .since(ApiLevel.ONE)
            .describedAs("Whether the mouse is over it.");
    public static final Property DOWN = Property.bool("is_down", false)
            .readOnly()
            .since(ApiLevel.ONE)
            .describedAs("Whether it is being held down.");
    public static final Property FOCUSED = Property.bool("has_focus", false)
            .readOnly()
            .since(ApiLevel.ONE)
            .describedAs("Whether keys and gamepads work it.");
    public static final Property TEXT_COLOR = Property.color("text_color", Value.Color.WHITE)
            .since(ApiLevel.ONE)
            .describedAs("The colour of its text or knob.");
    public static final Signal FOCUS_ENTERED = Signal.of("focus_entered()", "It got the focus.");
    public static final Signal FOCUS_EXITED = Signal.of("focus_exited()", "It lost the focus.");
    public static final NodeType WIDGET = NodeType.named("Widget", Controls.CONTROL, "A control that the player works.")
            .asAbstract()
            .properties(DISABLED, AUTOFOCUS, TEXT_COLOR, HOVERED, DOWN, FOCUSED)
            .defaulting(Controls.COLOR, new Value.Color(0x334155ff))
            .signals(FOCUS_ENTERED, FOCUS_EXITED)
            .build();

    public static final Property BUTTON_TEXT = Property.text("text", "").describedAs("The caption.");
    public static final Skin BUTTON_SKIN = Skin.declare(6);
    public static final Signal PRESSED =
            Signal.of("pressed()", "It was clicked or tapped, or accepted while it had the focus.");
    public static final NodeType BUTTON = NodeType.named(
                    "Button", WIDGET, "Emits pressed when it is clicked or tapped.")
            .properties(BUTTON_TEXT)
            .properties(BUTTON_SKIN.all())
            .defaulting(Controls.SIZE, new Value.Vec(120, 40))
            .signals(PRESSED)
            .build();

    public static final Gauge SLIDE = Gauge.declare();
    public static final Property STEP = Property.number("step", 0)
            .atLeast(0)
            .since(ApiLevel.ONE)
            .describedAs("The distance between the values that can be chosen. Zero allows any.");
    public static final Signal VALUE_CHANGED = Signal.of("value_changed(value: float)", "The player moved it.");
    public static final NodeType SLIDER = NodeType.named("Slider", WIDGET, "Lets the player choose a number.")
            .properties(SLIDE.all())
            .properties(STEP)
            .defaulting(Controls.SIZE, new Value.Vec(200, 24))
            .signals(VALUE_CHANGED)
            .since(ApiLevel.ONE)
            .build();

    public static final Property INPUT_TEXT =
            Property.text("text", "").since(ApiLevel.ONE).describedAs("What has been entered.");
    public static final Property PLACEHOLDER =
            Property.text("placeholder", "").since(ApiLevel.ONE).describedAs("A hint that shows while it is empty.");
    public static final Property MAX_LENGTH = Property.integer("max_length", 100)
            .atLeast(1)
            .since(ApiLevel.ONE)
            .describedAs("The most characters that the player can enter.");
    public static final Skin INPUT_SKIN = Skin.declare(6);
    public static final Signal TEXT_CHANGED = Signal.of("text_changed(text: str)", "The player changed the text.");
    public static final Signal TEXT_SUBMITTED =
            Signal.of("text_submitted(text: str)", "The player pressed Enter, or A on a gamepad.");
    public static final NodeType TEXT_INPUT = NodeType.named(
                    "TextInput", WIDGET, "Lets the player enter a line of text.")
            .properties(INPUT_TEXT, PLACEHOLDER, MAX_LENGTH)
            .properties(INPUT_SKIN.all())
            .defaulting(Controls.SIZE, new Value.Vec(240, 40))
            .defaulting(Controls.COLOR, new Value.Color(0x0f172aff))
            .signals(TEXT_CHANGED, TEXT_SUBMITTED)
            .since(ApiLevel.ONE)
            .build();

    private Widgets() {}

    /** Whether the player can work a widget now. */
    static boolean isUsable(Node widget) {
        return widget.isRunning() && widget.global().isVisible() && !widget.bool(DISABLED);
    }
}
