package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;

/** The controls that line up the controls below them. */
public final class Containers {
    public static final Property SPACING =
            Property.number("spacing", 12).since(ApiLevel.ONE).describedAs("The gap between neighbours.");
    public static final Property PADDING =
            Property.number("padding", 0).atLeast(0).since(ApiLevel.ONE).describedAs("The gap along the edges.");
    public static final Property JUSTIFY = Property.choice("justify", "center", "start", "end", "spread")
            .since(ApiLevel.ONE)
            .describedAs("Where the children stand along the line.");
    public static final Property ALIGN = Property.choice("align", "center", "start", "end", "stretch")
            .since(ApiLevel.ONE)
            .describedAs("Where they stand across it.");
    public static final NodeType CONTAINER = NodeType.named(
                    "Container", Controls.CONTROL, "Sets the positions of its child controls.")
            .asAbstract()
            .properties(SPACING, PADDING, JUSTIFY, ALIGN)
            .since(ApiLevel.ONE)
            .build();
    public static final NodeType ROW = NodeType.named(
                    "RowContainer", CONTAINER, "Lines its controls up from left to right.")
            .defaulting(Controls.SIZE, new Value.Vec(320, 40))
            .since(ApiLevel.ONE)
            .build();
    public static final NodeType COLUMN = NodeType.named(
                    "ColumnContainer", CONTAINER, "Lines its controls up from top to bottom.")
            .defaulting(Controls.SIZE, new Value.Vec(240, 200))
            .since(ApiLevel.ONE)
            .build();

    private Containers() {}

    /** Sets the positions of a container's controls, and the sizes of those that expand or stretch. */
    static void arrange(Node container) {
        boolean across = container.isA(ROW);
        double length = extent(container, across) - 2 * container.number(PADDING);
        double breadth = Math.max(0, extent(container, !across) - 2 * container.number(PADDING));
        double gap = container.number(SPACING);
        double spare = length + gap;
        int count = 0;
        int expanding = 0;
        for (Node child = container.firstChild(); child != null; child = child.nextSibling()) {
            if (takesRoom(child)) {
                count++;
                expanding += child.bool(Controls.EXPAND) ? 1 : 0;
                spare -= gap + (child.bool(Controls.EXPAND) ? 0 : extent(child, across));
            }
        }
        double share = expanding == 0 ? 0 : Math.max(0, spare) / expanding;
        spare -= share * expanding;
        boolean spreads = container.text(JUSTIFY).equals("spread") && count > 1;
        gap += spreads ? spare / (count - 1) : 0;
        double pen = -length / 2 + (spreads ? 0 : spare * fractionOf(container.text(JUSTIFY)));
        for (Node child = container.firstChild(); child != null; child = child.nextSibling()) {
            if (takesRoom(child)) {
                double along = child.bool(Controls.EXPAND) ? share : extent(child, across);
                double other = container.text(ALIGN).equals("stretch") ? breadth : extent(child, !across);
                double aside = (breadth - other) * (fractionOf(container.text(ALIGN)) - 0.5);
                child.anchorAt(0, 0);
                child.set(Controls.SIZE, across ? along : other, across ? other : along);
                child.set(Nodes.POSITION, across ? pen + along / 2 : aside, across ? aside : pen + along / 2);
                pen += along + gap;
            }
        }
    }

    private static boolean takesRoom(Node child) {
        return child.isA(Controls.CONTROL) && child.bool(Nodes.VISIBLE) && child.bool(Nodes.ACTIVE);
    }

    private static double extent(Node control, boolean horizontal) {
        return horizontal ? control.x(Controls.SIZE) : control.y(Controls.SIZE);
    }

    private static double fractionOf(String place) {
        return place.equals("start") ? 0 : place.equals("end") ? 1 : 0.5;
    }
}
