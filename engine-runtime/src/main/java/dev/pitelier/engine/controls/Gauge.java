package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Node;

/** The properties of a control that shows a value within a range. */
public record Gauge(Property value, Property min, Property max, Property fillColor) {
    static Gauge declare() {
        return new Gauge(
                Property.number("value", 0.5)
                        .since(ApiLevel.ONE)
                        .describedAs("The amount, from min_value to max_value."),
                Property.number("min_value", 0).since(ApiLevel.ONE).describedAs("The value at the left end."),
                Property.number("max_value", 1).since(ApiLevel.ONE).describedAs("The value at the right end."),
                Property.color("fill_color", 0x38bdf8ff)
                        .since(ApiLevel.ONE)
                        .describedAs("The colour of the part up to the value."));
    }

    Property[] all() {
        return new Property[] {value, min, max, fillColor};
    }

    /** How full a node is, from 0 to 1. */
    double fractionOf(Node node) {
        double fraction = (node.number(value) - node.number(min)) / (node.number(max) - node.number(min));
        return fraction > 0 ? Math.min(1, fraction) : 0;
    }
}
