package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [[instance]]}.
 *
 * @param parent the id of the node to hang it under; null for the root
 * @param name another name for the instance's root; null keeps its own
 * @param overrides by {@code id.property}, or {@code id.ComponentClass.field}, with ids as the source scene has them
 */
public record InstanceData(
        String scene,
        @Nullable String parent,
        String prefix,
        @Nullable String name,
        Map<String, Value> overrides) {}
