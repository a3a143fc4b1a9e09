package dev.pitelier.assets.scripts;

import dev.pitelier.assets.diagnostics.Location;
import java.util.List;
import java.util.Map;

/**
 * A class at the top of a script, without what it inherits.
 *
 * @param bases as written, such as {@code pite.Area2D}
 * @param signals each declared signal's payload types
 * @param attributes where each attribute of {@code self} or of the class is first assigned
 * @param nodePaths the nodes that it asks for, starting from its own
 */
public record ScriptClass(
        String name,
        List<String> bases,
        Location location,
        List<ExportedField> exports,
        Map<String, List<String>> signals,
        List<String> methods,
        Map<String, Location> attributes,
        List<ScriptLiteral> nodePaths) {}
