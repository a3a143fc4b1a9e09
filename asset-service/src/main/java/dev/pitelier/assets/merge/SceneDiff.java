package dev.pitelier.assets.merge;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneTables;
import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how a scene or a tile map changed, in sentences such as "Player: position changed from [0.0, 0.0] to [8.0, 0.0]". */
public final class SceneDiff {
    private static final int LONGEST_VALUE = 60;
    private static final TomlValue.Table EMPTY = new TomlValue.Table(Map.of());

    private final List<String> sentences = new ArrayList<>();
    private final Map<String, TomlValue.Table> nodes;

    private SceneDiff(TomlValue.Table after) {
        nodes = SceneTables.of(after, "node");
    }

    /**
     * Never throws. The list is empty only if the texts are equal.
     *
     * @param before empty for a new file, as {@code after} is for a deleted one
     */
    public static List<String> describe(ResPath path, String before, String after) {
        if (before.equals(after)) return List.of();
        try {
            TomlValue.Table was = TomlDocument.parse(path.path(), Diagnostic.Kind.SCENE, before)
                    .value();
            TomlValue.Table now = TomlDocument.parse(path.path(), Diagnostic.Kind.SCENE, after)
                    .value();
            var diff = new SceneDiff(now);
            for (String list : List.of("node", "instance", "layer")) {
                diff.items(SceneTables.of(was, list), SceneTables.of(now, list));
                was = was.with(list, null);
                now = now.with(list, null);
            }
            if (!before.isEmpty() && !after.isEmpty()) diff.keys(path.stem(), "", was, now);
            return diff.sentences.isEmpty() ? List.of("Only comments or layout changed") : List.copyOf(diff.sentences);
        } catch (ProblemException unreadable) {
            return List.of(
                    "One version cannot be read: " + unreadable.diagnostic().message());
        }
    }

    private void items(Map<String, TomlValue.Table> before, Map<String, TomlValue.Table> after) {
        Map<String, List<String>> oldSiblings =
                before.keySet().stream().collect(Collectors.groupingBy(id -> parentOf(before, id)));
        Set<String> unmoved = new HashSet<>();
        after.keySet().stream()
                .collect(Collectors.groupingBy(id -> parentOf(after, id)))
                .forEach((parent, siblings) ->
                        unmoved.addAll(Identity.inSameOrder(siblings, oldSiblings.getOrDefault(parent, List.of()))));
        after.forEach((id, now) -> {
            TomlValue.Table was = before.get(id);
            String name = Words.nameOf(now);
            if (was == null)
                sentences.add(
                        name + ": added" + (now.text("type").isEmpty() ? "" : " as " + now.text("type")) + under(now));
            else if (!was.text("parent").equals(now.text("parent"))) sentences.add(name + ": moved" + under(now));
            else if (!unmoved.contains(id)) sentences.add(name + ": reordered");
            if (was != null) keys(name, "", was.with("parent", null), now.with("parent", null));
        });
        before.forEach((id, was) -> {
            if (!after.containsKey(id)) sentences.add(Words.nameOf(was) + ": removed");
        });
    }

    private static String parentOf(Map<String, TomlValue.Table> items, String id) {
        return items.getOrDefault(id, EMPTY).text("parent");
    }

    private String under(TomlValue.Table item) {
        TomlValue.Table parent = nodes.get(item.text("parent"));
        return parent == null ? "" : " under " + Words.nameOf(parent);
    }

    private void keys(String owner, String prefix, TomlValue.Table before, TomlValue.Table after) {
        Stream.concat(before.entries().keySet().stream(), after.entries().keySet().stream())
                .distinct()
                .forEach(key -> {
                    TomlValue was = before.entries().get(key);
                    TomlValue now = after.entries().get(key);
                    if (ValueMerge.same(was, now)) return;
                    if (requireNonNullElse(was, EMPTY) instanceof TomlValue.Table old
                            && requireNonNullElse(now, EMPTY) instanceof TomlValue.Table table
                            && !key.equals("script")) {
                        keys(
                                owner,
                                key.equals("props") || key.equals("overrides") ? prefix : prefix + key + ".",
                                old,
                                table);
                    } else {
                        sentences.add(owner + ": " + change(prefix + key, was, now));
                    }
                });
    }

    private static String change(String key, @Nullable TomlValue was, @Nullable TomlValue now) {
        if (key.equals("tiles"))
            return cells(
                    Identity.items(List.of("layer", "tiles"), was), Identity.items(List.of("layer", "tiles"), now));
        if (key.equals("script"))
            return now instanceof TomlValue.Table script ? "script set to " + script.text("path") : "script detached";
        if (key.equals("name") && was != null && now != null)
            return "renamed from " + was.asText().orElse("");
        if (now == null) return key + (key.equals("components") ? " removed" : " reset");
        if (Words.value(was).length() > LONGEST_VALUE || now.toToml().length() > LONGEST_VALUE) return key + " changed";
        return key + " changed" + (was == null ? "" : " from " + was.toToml()) + " to " + now.toToml();
    }

    private static String cells(Map<String, TomlValue> before, Map<String, TomlValue> after) {
        long painted = after.entrySet().stream()
                .filter(cell -> !cell.getValue().equals(before.get(cell.getKey())))
                .count();
        long erased = before.keySet().stream()
                .filter(place -> !after.containsKey(place))
                .count();
        return painted + (painted == 1 ? " cell" : " cells") + " painted, " + erased + " erased";
    }
}
