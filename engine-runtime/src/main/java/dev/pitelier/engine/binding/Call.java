package dev.pitelier.engine.binding;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/**
 * One call from a script. Arguments go by their place in the signature, with keywords and defaults already settled.
 * Reading one as the wrong type raises a {@code TypeError} that names it. The object is reused: do not keep it.
 */
public interface Call {
    App app();

    /** A resource of the app. */
    default <T> T get(Class<T> resource) {
        return app().get(resource);
    }

    /** The node that a method was called on. It has not been freed, but may be outside the tree. */
    Node node();

    /** The object that a method of an object type was called on. */
    <T extends ScriptObject> T self(Class<T> type);

    /** The node whose script is running, if any. */
    @Nullable
    Node caller();

    /** The number of arguments, which only varies when the last parameter has a star. */
    int count();

    boolean isNone(int index);

    boolean isNumber(int index);

    boolean isText(int index);

    /** An int or a float. It may be NaN or infinite. */
    double number(int index);

    /** An int. One from 2^31 to 2^32 - 1 wraps, as a layer mask should. */
    int integer(int index);

    /** The truth of any value. */
    boolean bool(int index);

    String text(int index);

    /** The first of a Vec2 or of two numbers. */
    double x(int index);

    double y(int index);

    /** A hex string or a tuple of three or four channels, as {@code 0xRRGGBBAA}. */
    int color(int index);

    /** A node, or the id of one. */
    Node node(int index);

    /** An argument as a property of this type would take it. */
    Value value(int index, PropertyType type);

    Callback callback(int index);

    /** A named attribute of an argument, which may be a node, a node's id or any other object. */
    Attribute attribute(int index, String name);

    /** The Python object itself, to keep and hand back later. */
    Object opaque(int index);

    /** Returns a float: {@code return call.returning(x)}. */
    Object returning(double number);
}
