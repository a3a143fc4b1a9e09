package dev.pitelier.ui.fields;

import dev.pitelier.engine.schema.Value;
import java.util.function.UnaryOperator;

/** What a field does with input: it works out the new value from the stored one, and may refuse. */
interface Editing {
    /** With several nodes selected the change runs once for each, so that setting x leaves every y alone. */
    void change(UnaryOperator<Value> change);

    default void set(Value value) {
        change(stored -> value);
    }
}
