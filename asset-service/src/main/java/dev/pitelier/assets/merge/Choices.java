package dev.pitelier.assets.merge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers each conflict from the choices made so far, and collects those that are still open. */
final class Choices {
    private final Map<String, Side> made;
    private final Map<String, Conflict> open = new LinkedHashMap<>();

    Choices(Map<String, Side> made) {
        this.made = made;
    }

    Side decide(Conflict conflict) {
        if (!made.containsKey(conflict.key())) open.put(conflict.key(), conflict);
        return made.getOrDefault(conflict.key(), Side.OURS);
    }

    List<Conflict> open() {
        return List.copyOf(open.values());
    }
}
