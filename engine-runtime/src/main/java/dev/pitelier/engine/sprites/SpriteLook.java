package dev.pitelier.engine.sprites;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.shaders.Shaders;

/** The properties that every kind of sprite has, whatever its picture comes from. */
public record SpriteLook(Property flipH, Property flipV, Property offset, Property shader) {
    /** A new set, for one node type. */
    public static SpriteLook declare() {
        return new SpriteLook(
                Property.bool("flip_h", false)
                        .since(ApiLevel.ONE)
                        .describedAs("Mirrors the picture left to right, but not the children."),
                Property.bool("flip_v", false)
                        .since(ApiLevel.ONE)
                        .describedAs("Mirrors the picture top to bottom, but not the children."),
                Property.vector("offset", 0, 0)
                        .since(ApiLevel.ONE)
                        .describedAs("Shifts the picture from the point that it turns around and is sorted by."),
                Shaders.property());
    }

    public Property[] all() {
        return new Property[] {flipH, flipV, offset, shader};
    }
}
