package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.Value;
import java.util.Map;

/**
 * One {@code [[node.components]]}.
 *
 * @param props values for the class's exported fields
 */
public record ComponentData(ScriptRef script, boolean enabled, Map<String, Value> props) {}
