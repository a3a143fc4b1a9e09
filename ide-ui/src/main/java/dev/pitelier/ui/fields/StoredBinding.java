package dev.pitelier.ui.fields;

import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A value that one TOML key holds, or leaves to the property's default.
 *
 * @param store is given nothing to remove the key
 */
public record StoredBinding(
        Property property, Supplier<Optional<TomlValue>> stored, Consumer<Optional<TomlValue>> store)
        implements PropertyRow.Binding {
    /** What is written, as the property's type if it has that. */
    public static Value read(Property property, TomlValue written) {
        return Values.typed(written, property.type()).orElseGet(() -> Values.untyped(written));
    }

    @Override
    public Value value() {
        return stored.get().map(written -> read(property, written)).orElse(property.defaultValue());
    }

    @Override
    public boolean isSet() {
        return !value().equals(property.defaultValue());
    }

    @Override
    public void change(UnaryOperator<Value> change) {
        store.accept(Optional.of(Values.toToml(change.apply(value()))));
    }

    @Override
    public void revert() {
        store.accept(Optional.empty());
    }
}
