package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [[node]]}.
 *
 * @param props built-in properties, custom properties and the script's exported fields alike. The engine coerces each
 *     to its declared type, so a colour may stay text. Paths of files are whole {@code res://} paths.
 * @param components the {@code [[node.components]]}, in file order
 */
public record NodeData(
        String id,
        String type,
        String name,
        @Nullable String parent,
        Map<String, Value> props,
        @Nullable ScriptRef script,
        List<ComponentData> components) {}
