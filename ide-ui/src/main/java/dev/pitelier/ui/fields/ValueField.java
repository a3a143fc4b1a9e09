package dev.pitelier.ui.fields;

import com.vaadin.flow.component.Component;
import dev.pitelier.engine.schema.Value;
import java.util.function.Consumer;

/**
 * The editor of one value.
 *
 * @param show puts the stored value on the screen
 */
record ValueField(Component component, Consumer<Value> show) {}
