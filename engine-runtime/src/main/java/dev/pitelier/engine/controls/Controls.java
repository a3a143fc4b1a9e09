package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Nodes;

/** The Control type, and the controls that only show something. A control is centred on its position. */
public final class Controls {
    public static final Property SIZE = Property.vector("size", 100, 40).describedAs("Width and height in pixels.");
    public static final Property COLOR = Property.color("color", Value.Color.WHITE)
            .describedAs("The colour of a label's text, or of another control's face.");
    public static final Property FONT_SIZE =
            Property.number("font_size", 16).atLeast(1).describedAs("The size of the text in pixels.");
    public static final Property FONT = Property.text("font", "")
            .hinted(Hint.FONT)
            .since(ApiLevel.ONE)
            .describedAs("A .ttf or .otf file. Leave it empty for the default font.");
    public static final Property ANCHOR = Property.choice("anchor", Anchor.names())
            .since(ApiLevel.ONE)
            .describedAs(
                    "The part of the parent control, or else of the screen, that it sticks to. position counts from there.");
    public static final Property EXPAND = Property.bool("expand", false)
            .since(ApiLevel.ONE)
            .describedAs("In a row or column, takes a share of the spare room.");
    public static final NodeType CONTROL = NodeType.named("Control", Nodes.NODE_2D, "A piece of the game's interface.")
            .asAbstract()
            .properties(SIZE, COLOR, FONT_SIZE, FONT, ANCHOR, EXPAND)
            .build();

    public static final Property LABEL_TEXT =
            Property.text("text", "").hinted(Hint.MULTILINE).describedAs("What it says.");
    public static final Property ALIGN = Property.choice("align", "center", "left", "right")
            .since(ApiLevel.ONE)
            .describedAs("Where the lines stand within size.");
    public static final Property VERTICAL_ALIGN = Property.choice("vertical_align", "center", "top", "bottom")
            .since(ApiLevel.ONE)
            .describedAs("Where the block of lines stands within size.");
    public static final Property WRAP =
            Property.bool("wrap", false).since(ApiLevel.ONE).describedAs("Breaks lines to fit the width.");
    public static final Property LINE_SPACING = Property.number("line_spacing", 1)
            .atLeast(0)
            .since(ApiLevel.ONE)
            .describedAs("Multiplies the distance between lines.");
    public static final Property OUTLINE_SIZE = Property.number("outline_size", 0)
            .atLeast(0)
            .since(ApiLevel.ONE)
            .describedAs("The width of a border that keeps letters readable on any picture.");
    public static final Property OUTLINE_COLOR =
            Property.color("outline_color", 0x000000ff).since(ApiLevel.ONE).describedAs("The colour of that border.");
    public static final NodeType LABEL = NodeType.named("Label", CONTROL, "Shows text.")
            .properties(LABEL_TEXT, ALIGN, VERTICAL_ALIGN, WRAP, LINE_SPACING, OUTLINE_SIZE, OUTLINE_COLOR)
            .build();

    public static final Skin PANEL_SKIN = Skin.declare(10);
    public static final NodeType PANEL = NodeType.named(
                    "Panel",
                    CONTROL,
                    "A box behind other controls, plain or from a nine-patch picture. Clicks stop at it.")
            .properties(PANEL_SKIN.all())
            .defaulting(SIZE, new Value.Vec(320, 200))
            .defaulting(COLOR, new Value.Color(0x1e293bf2))
            .since(ApiLevel.ONE)
            .build();

    public static final Gauge PROGRESS = Gauge.declare();
    public static final NodeType PROGRESS_BAR = NodeType.named(
                    "ProgressBar", CONTROL, "Shows an amount, such as health.")
            .properties(PROGRESS.all())
            .defaulting(SIZE, new Value.Vec(200, 16))
            .defaulting(COLOR, new Value.Color(0x0f172acc))
            .since(ApiLevel.ONE)
            .build();

    private Controls() {}
}
