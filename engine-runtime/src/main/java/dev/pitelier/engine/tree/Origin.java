package dev.pitelier.engine.tree;

import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.ScriptRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scene file says about a node, beyond its properties.
 *
 * @param scene the file that holds its {@code [[node]]}
 */
public record Origin(String scene, @Nullable ScriptRef script, List<ComponentData> components) {}
