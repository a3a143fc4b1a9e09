package dev.pitelier.assets.maps;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.assets.toml.TomlValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation on a tile map, for {@link MapEditor}. Layers count from 0. Jackson reads and writes these as they are. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "op")
public sealed interface MapEdit {
    /** Paints cells, and erases those whose frame is null. */
    record Paint(int layer, List<Cell> cells) implements MapEdit {}

    /** @param index its place among the layers; last if out of range */
    record AddLayer(String name, int index) implements MapEdit {}

    record RemoveLayer(int layer) implements MapEdit {}

    /** @param to the index that the layer has afterwards */
    record MoveLayer(int layer, int to) implements MapEdit {}

    /** Sets a key of a layer, such as {@code name} or {@code solid_frames}; null removes it. */
    record SetLayerKey(int layer, String key, @Nullable TomlValue value) implements MapEdit {}
}
