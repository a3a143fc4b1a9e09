package dev.pitelier.ui.tiles;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.physics.Bodies;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.ui.fields.FileChoices;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.fields.StoredBinding;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The dialog for what a map's layer collides with. Each click is saved, as in the inspector. */
record LayerCollisions(
        OpenProject project, Supplier<TileMapData.Layer> layer, BiConsumer<String, Optional<TomlValue>> store) {
    void show() {
        new FormDialog(
                        text("tiles.collisionsOf", layer.get().name()),
                        Layouts.span("muted", text("tiles.collisionsAdvice")),
                        row(Bodies.LAYER, TileMapData.Layer::collisionLayer),
                        row(Bodies.MASK, TileMapData.Layer::collisionMask))
                .show();
    }

    private PropertyRow row(Property property, ToIntFunction<TileMapData.Layer> bits) {
        return new PropertyRow(
                property,
                new FileChoices(project),
                new StoredBinding(
                        property,
                        () -> Optional.of(TomlValue.of(Integer.toUnsignedLong(bits.applyAsInt(layer.get())))),
                        value -> store.accept(property.name(), value)));
    }
}
