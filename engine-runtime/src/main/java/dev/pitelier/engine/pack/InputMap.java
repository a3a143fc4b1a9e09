package dev.pitelier.engine.pack;

import java.util.List;
import java.util.Map;

/**
 * The actions of {@code input.pite.toml}.
 *
 * @param actions each action's bindings as they are written there, such as {@code Shift+D}
 */
public record InputMap(Map<String, List<String>> actions) {
    public static final InputMap EMPTY = new InputMap(Map.of());
}
