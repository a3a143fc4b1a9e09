package dev.pitelier.templates;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** What a new project can start from. */
public final class Templates {
    private static final List<Template> ALL = List.of(
            new Template("gem-collector", "Gem Collector", "Run, jump and gather every gem. A small, whole game."),
            new Template("platformer", "Platformer", "A title, two levels, enemies, lights, music and a best time."),
            new Template("dungeon", "Dungeon", "Nine rooms of enemies, guns and rewards, all built from components."),
            new Template("miner", "Miner", "Dig and build by torchlight, in an endless cave that remembers it all."),
            new Template("flock", "Flock", "Hundreds of birds that steer on every core, in parallel components."),
            new Template("minimal-2d", "Minimal 2D", "One sprite that the keys move. The shortest way in."));

    private Templates() {}

    public static List<Template> all() {
        return ALL;
    }

    public static Optional<Template> find(String id) {
        return ALL.stream().filter(template -> template.id().equals(id)).findFirst();
    }

    /**
     * Sprites, tiles, atlases and sounds that any project may take, by path such as {@code sprites/gem.png}. An atlas
     * needs the PNG of the same name beside it.
     */
    public static SortedMap<String, byte[]> starterLibrary() {
        return ResourceFolder.read("library");
    }
}
