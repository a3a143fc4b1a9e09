package dev.pitelier.assets.merge;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlText;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges TOML values: tables by key, lists by {@link Identity}, and anything else as a whole. Null is an absent value. */
record ValueMerge(Choices choices) {
    private static final TomlValue.Table EMPTY = new TomlValue.Table(Map.of());

    /** Tables that are left out when they have no keys, so that being absent and being empty are the same. */
    private static final Set<String> OPTIONAL =
            Set.of("props", "overrides", "animations", "shapes", "vendor", "plugins", "export", "actions");

    /**
     * @param path with 0 for every index
     * @param key with identities in place of indexes
     */
    private record Place(List<Object> path, String key, String owner, String property) {
        Place inside(String name) {
            boolean silent = OPTIONAL.contains(name)
                    || (Identity.applies(TomlWriter.append(path, name))
                            && Set.of("node", "instance", "asset", "layer", "tiles", "components")
                                    .contains(name));
            return new Place(
                    TomlWriter.append(path, name),
                    key + "/" + name,
                    owner,
                    silent ? property : (property + " " + name).strip());
        }

        Place item(String id, @Nullable TomlValue item) {
            String name = item instanceof TomlValue.Table table
                    ? Words.nameOf(table)
                    : item instanceof TomlValue.Array ? "cell (" + id + ")" : id;
            return new Place(
                    TomlWriter.append(path, 0),
                    key + "/" + id,
                    owner.isEmpty() ? name : owner,
                    owner.isEmpty() ? property : (property + " " + name).strip());
        }

        String label() {
            return owner.isEmpty() || property.isEmpty() ? owner + property : owner + ": " + property;
        }
    }

    TomlValue.Table merge(TomlValue.Table base, TomlValue.Table ours, TomlValue.Table theirs) {
        return table(new Place(List.of(), "", "", ""), base, ours, theirs);
    }

    private @Nullable TomlValue merge(
            Place place, @Nullable TomlValue base, @Nullable TomlValue ours, @Nullable TomlValue theirs) {
        if (same(ours, theirs) || same(base, theirs)) return ours;
        if (same(base, ours)) return theirs;
        Object last = place.path().getLast();
        boolean optional = OPTIONAL.contains(last);
        if ((optional ? requireNonNullElse(ours, EMPTY) : ours) instanceof TomlValue.Table our
                && (optional ? requireNonNullElse(theirs, EMPTY) : theirs) instanceof TomlValue.Table their) {
            TomlValue.Table merged = table(place, base instanceof TomlValue.Table was ? was : EMPTY, our, their);
            return optional && merged.entries().isEmpty() && !merged.equals(ours) ? null : merged;
        }
        // Without solid_frames every frame is solid, which is not the same as none.
        boolean absentIsEmpty =
                !last.equals("solid_frames") && !place.path().getFirst().equals("actions");
        if (Identity.applies(place.path())
                && Stream.of(ours, theirs)
                        .allMatch(side -> side instanceof TomlValue.Array || (side == null && absentIsEmpty))) {
            List<TomlValue> items = list(place, base, ours, theirs);
            return items.isEmpty() && !last.equals("tiles") && absentIsEmpty ? null : new TomlValue.Array(items);
        }
        // These follow the file itself, whose own conflict is the one to ask about.
        if (Set.of("asset.hash", "asset.size").contains(TomlText.keys(place.path()))) return ours;
        return choices.decide(new Conflict(place.key(), place.label(), Words.value(ours), Words.value(theirs)))
                .pick(ours, theirs);
    }

    static boolean same(@Nullable TomlValue first, @Nullable TomlValue second) {
        if (first instanceof TomlValue.Text(String a)
                && second instanceof TomlValue.Text(String b)
                && a.startsWith("#")
                && b.startsWith("#")
                && Value.Color.parse(a) != null) {
            return Objects.equals(Value.Color.parse(a), Value.Color.parse(b));
        }
        return TomlValue.same(first, second);
    }

    private TomlValue.Table table(Place place, TomlValue.Table base, TomlValue.Table ours, TomlValue.Table theirs) {
        Map<String, TomlValue> merged = new LinkedHashMap<>();
        Stream.concat(ours.entries().keySet().stream(), theirs.entries().keySet().stream())
                .distinct()
                .forEach(key -> {
                    TomlValue value = merge(
                            place.inside(key),
                            base.entries().get(key),
                            ours.entries().get(key),
                            theirs.entries().get(key));
                    if (value != null) merged.put(key, value);
                });
        return new TomlValue.Table(merged);
    }

    private List<TomlValue> list(
            Place place, @Nullable TomlValue base, @Nullable TomlValue ours, @Nullable TomlValue theirs) {
        Map<String, TomlValue> was = Identity.items(place.path(), base);
        Map<String, TomlValue> our = Identity.items(place.path(), ours);
        Map<String, TomlValue> their = Identity.items(place.path(), theirs);
        List<TomlValue> merged = new ArrayList<>();
        for (String id : order(was.keySet(), our.keySet(), their.keySet())) {
            TomlValue item = same(our.get(id), their.get(id))
                    ? our.get(id)
                    : merge(
                            place.item(id, our.getOrDefault(id, their.get(id))),
                            was.get(id),
                            our.get(id),
                            their.get(id));
            if (item != null) merged.add(item);
        }
        return merged;
    }

    /** Our order, with what they added or moved put before the item that follows it on their side. */
    private static List<String> order(Set<String> base, Set<String> ours, Set<String> theirs) {
        Set<String> theyLeft = Identity.inSameOrder(theirs, base);
        Set<String> weLeft = Identity.inSameOrder(ours, base);
        Map<String, List<String>> before = new HashMap<>();
        Set<String> placed = new HashSet<>();
        List<String> waiting = new ArrayList<>();
        for (String id : theirs) {
            if (!ours.contains(id) || (weLeft.contains(id) && !theyLeft.contains(id))) {
                waiting.add(id);
                placed.add(id);
            } else if (weLeft.contains(id)) {
                before.put(id, waiting);
                waiting = new ArrayList<>();
            }
        }
        List<String> order = new ArrayList<>();
        for (String id : ours) {
            order.addAll(before.getOrDefault(id, List.of()));
            if (!placed.contains(id)) order.add(id);
        }
        order.addAll(waiting);
        return order;
    }
}
