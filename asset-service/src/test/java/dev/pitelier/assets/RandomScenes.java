package dev.pitelier.assets;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Random scenes in the layouts that people type, and random edits of them. */
public final class RandomScenes {
    public static final ResPath PATH = ResPath.of("scenes/main.ptscn");
    public static final MemoryFiles PROJECT = Fixtures.game();
    public static final SceneEditor EDITOR = new SceneEditor(PROJECT);
    private static final List<String> KEYS = List.of("position", "rotation", "z_index", "text", "color");
    private static final List<String> TEXTS =
            List.of("250", "say \"hi\"", "it's", "two\nlines", "# no comment", "é😀", "a\\b", "[[node]]");

    private final Random random;
    private int comments;

    public RandomScenes(long seed) {
        random = new Random(seed);
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private boolean oneIn(int n) {
        return random.nextInt(n) == 0;
    }

    private TomlValue value(String key) {
        return switch (key) {
            case "position" -> TomlValue.vector(random.nextInt(999) + 1, random.nextInt(999) / 4.0);
            case "rotation" -> TomlValue.of((random.nextInt(600) + 1) / 100.0);
            case "z_index" -> TomlValue.of(random.nextInt(90) + 1);
            case "color" -> TomlValue.of("#%06x80".formatted(random.nextInt(1 << 24)));
            default -> TomlValue.of(any(TEXTS) + random.nextInt(99));
        };
    }

    private String end() {
        return oneIn(8) ? "  # beside " + comments++ + "\n" : "\n";
    }

    private String above() {
        return oneIn(6) ? "# above " + comments++ + "\n" : "";
    }

    private String pair(String key) {
        String spelt = value(key).toToml();
        return key
                + (oneIn(6) ? "=" : " = ")
                + (key.equals("position") && oneIn(5)
                        ? spelt.replace("[", "[\n  ").replace(", ", ",\n  ").replace("]", ",\n]")
                        : spelt);
    }

    public SceneDocument scene() {
        var text = new StringBuilder(above() + "format_version = 1\nroot = \"n0\"" + end());
        int count = 2 + random.nextInt(12);
        for (int i = 0; i < count; i++) {
            List<String> lines =
                    new ArrayList<>(List.of("id = \"n" + i + "\"", "type = 'Label'", "name = \"N" + i + "\""));
            if (i > 0) lines.add("parent = \"n" + random.nextInt(i) + "\"");
            if (oneIn(8)) lines.add("note = \"unknown key\"");
            if (oneIn(3)) Collections.shuffle(lines, random);
            text.append(oneIn(8) ? "" : "\n").append(above()).append("[[node]]").append(end());
            lines.forEach(line -> text.append(line).append(end()));
            List<String> pairs = new ArrayList<>(
                    KEYS.stream().filter(key -> oneIn(2)).map(this::pair).toList());
            Collections.shuffle(pairs, random);
            switch (pairs.isEmpty() ? -1 : random.nextInt(4)) {
                case -1 -> {}
                case 0 ->
                    text.append("props = { ")
                            .append(String.join(", ", pairs))
                            .append(" }")
                            .append(end());
                case 1 ->
                    pairs.forEach(pair -> text.append("props.").append(pair).append(end()));
                default -> {
                    text.append("\n[node.props]\n");
                    pairs.forEach(pair -> text.append(above()).append(pair).append(end()));
                }
            }
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            text.append("\n[[instance]]\nscene = \"res://scenes/gem.ptscn\"\nparent = \"n" + random.nextInt(count)
                    + "\"\nprefix = \"g" + i + "_\"\n");
            if (oneIn(2))
                text.append(any(List.of(
                        "overrides = { \"pic.z_index\" = 3 }\n",
                        "[instance.overrides]\npic.rotation = 1\n",
                        "\n[instance.overrides]\n\"main.position\" = [1, 2]\n")));
        }
        String whole = oneIn(6) ? text.toString().stripTrailing() : text.toString();
        return SceneDocument.parse(PATH, (oneIn(4) ? "\uFEFF" : "") + (oneIn(3) ? whole.replace("\n", "\r\n") : whole));
    }

    public static ExpandedScene expand(SceneDocument scene) {
        return new SceneExpander(PROJECT).expand(scene);
    }

    public SceneEdit.SetProperty setProperty(SceneDocument scene) {
        ExpandedNode node = any(expand(scene).nodes());
        String key = any(node.node().type().equals("Label") ? KEYS : KEYS.subList(0, 3));
        return new SceneEdit.SetProperty(node.id(), key, value(key));
    }

    /** An edit that the editor accepts. */
    public SceneEdit edit(SceneDocument scene) {
        while (true) {
            String id = any(expand(scene).nodes()).id();
            String own = any(scene.scene().nodes()).id();
            String before = oneIn(2) ? null : any(expand(scene).nodes()).id();
            SceneEdit edit = switch (random.nextInt(16)) {
                case 0, 1 ->
                    new SceneEdit.AddNode(
                            SceneNode.of(
                                    "",
                                    "Label",
                                    any(List.of("Coin", "Door")),
                                    own,
                                    Map.of("position", value("position"))),
                            before);
                case 2 ->
                    new SceneEdit.AddInstance(
                            new SceneInstance(
                                    "res://scenes/gem.ptscn",
                                    own,
                                    "",
                                    null,
                                    Map.of("main.position", value("position"))),
                            before);
                case 3 -> new SceneEdit.Delete(List.of(id));
                case 4 -> new SceneEdit.Rename(id, "Name" + random.nextInt(999));
                case 5 -> new SceneEdit.Move(id, own, before);
                case 6 -> new SceneEdit.RemoveProperty(id, any(KEYS));
                case 7 ->
                    new SceneEdit.SetScript(own, oneIn(3) ? null : SceneScript.of("res://scripts/hero.py", "Hero"));
                case 8 ->
                    oneIn(2)
                            ? new SceneEdit.Duplicate(List.of(id))
                            : new SceneEdit.SetGroups(own, List.of("group" + random.nextInt(3)));
                case 9 ->
                    new SceneEdit.AddComponent(
                            own, SceneScript.of("res://scripts/hero.py", "Part" + random.nextInt(999)), -1);
                default -> setProperty(scene);
            };
            if (new Findings().optional(() -> EDITOR.apply(scene, edit)).isPresent()) return edit;
        }
    }

    public static List<String> comments(String text) {
        return Pattern.compile("# (above|beside) \\d+")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .sorted()
                .toList();
    }

    /** What the scene says, whatever the order of its tables: each node's fields, and its children in order. */
    public static Map<String, Object> meaning(SceneDocument scene) {
        ExpandedScene tree = expand(scene);
        Map<String, Object> facts = new TreeMap<>();
        NodeCatalog catalog = NodeCatalog.load(PROJECT);
        for (ExpandedNode each : tree.nodes()) {
            SceneNode node = each.node();
            node.toToml()
                    .with("props", null)
                    .entries()
                    .forEach((key, value) -> facts.put(node.id() + "/" + key, value));
            node.props()
                    .forEach((key, value) ->
                            facts.put(node.id() + "/props/" + key, catalog.canonical(node.type(), key, value)));
            facts.put(
                    node.id() + "/children",
                    tree.children(node.id()).stream().map(ExpandedNode::id).toList());
        }
        return facts;
    }
}
