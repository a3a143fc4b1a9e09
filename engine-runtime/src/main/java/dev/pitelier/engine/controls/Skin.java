package dev.pitelier.engine.controls;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;

/** The properties of a control whose face is a rounded box or a nine-patch picture. */
public record Skin(Property cornerRadius, Property texture, Property border, Property borderScale) {
    static Skin declare(double radius) {
        return new Skin(
                Property.number("corner_radius", radius)
                        .atLeast(0)
                        .since(ApiLevel.ONE)
                        .describedAs("Rounds the corners of the plain face."),
                Property.text("texture", "")
                        .hinted(Hint.IMAGE)
                        .since(ApiLevel.ONE)
                        .describedAs("A PNG to stretch over it instead of the plain face."),
                Property.vector("border", 8, 8)
                        .since(ApiLevel.ONE)
                        .describedAs("The width and height of the picture's corners, which do not stretch."),
                Property.number("border_scale", 1)
                        .atLeast(0)
                        .since(ApiLevel.ONE)
                        .describedAs("Enlarges those corners, as pixel art needs."));
    }

    Property[] all() {
        return new Property[] {cornerRadius, texture, border, borderScale};
    }
}
