package dev.pitelier.templates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** A guided assignment: a starter whose checks fail, the steps that make them pass, and a solution. */
public record Lesson(String id, String title, String description) {
    private static final List<Lesson> ALL = List.of(
            new Lesson("move", "Make it move", "Steer a ship with the arrow keys. Variables, if, and delta."),
            new Lesson("collect", "Collect the stars", "Pick things up and keep the score. Loops, groups and labels."),
            new Lesson("dodge", "Dodge the crates", "A whole game: falling crates, lives, game over and a restart."));
    private static final Map<String, List<String>> SPRITES = Map.of(
            "move",
            List.of("ship.png"),
            "collect",
            List.of("ship.png", "star.png"),
            "dodge",
            List.of("ship.png", "crate.png"));

    /** In teaching order. */
    public static List<Lesson> all() {
        return ALL;
    }

    /** Markdown. */
    public String instructions() {
        return new String(requireNonNull(ResourceFolder.read("lessons/" + id).get("instructions.md")), UTF_8);
    }

    /** The teacher's project, by path. The solution lies among its hidden files, as text. */
    public SortedMap<String, byte[]> starter() {
        SortedMap<String, byte[]> files = ResourceFolder.read("lessons/common");
        files.putAll(ResourceFolder.read("lessons/" + id + "/starter"));
        SortedMap<String, byte[]> sprites = ResourceFolder.read("library/sprites");
        requireNonNull(SPRITES.get(id)).forEach(name -> files.put("assets/" + name, requireNonNull(sprites.get(name))));
        solution().forEach((path, text) -> files.put("tests/hidden/solution/" + path + ".txt", text));
        return files;
    }

    /** The files that differ from the starter's once the lesson is done. */
    public SortedMap<String, byte[]> solution() {
        return ResourceFolder.read("lessons/" + id + "/solution");
    }
}
