package dev.pitelier.assets.editing;

import static dev.pitelier.assets.RandomScenes.EDITOR;
import static dev.pitelier.assets.RandomScenes.meaning;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneEditorTest {
    private static final String TYPED = """
            \uFEFF# by hand
            root = 'main'
            format_version = 1

            [[node]]
            name = "Main"
            type = "Label"
            id = "main"
            [node.props]
            z_index = 2
            position = [1, 2]   # start
            color = "#F80"
            """.replace("\n", "\r\n");

    private static String set(String text, String key, String value) {
        return EDITOR.apply(
                        SceneDocument.parse(RandomScenes.PATH, text),
                        new SceneEdit.SetProperty("main", key, TomlValue.parse(value)))
                .text();
    }

    @Test
    void settingWhatIsAlreadyThereChangesNoByte() {
        assertThat(set(set(TYPED, "position", "[1.0, 2.0]"), "color", "'#ff8800ff'"))
                .isEqualTo(TYPED);
    }

    @Test
    void changingOnePositionChangesOneLine() {
        assertThat(set(TYPED, "position", "[5, 6.5]")).isEqualTo(TYPED.replace("[1, 2]", "[5.0, 6.5]"));
    }

    @Test
    void aTenthStaysATenth() {
        assertThat(set(set(TYPED, "rotation", "0.1"), "z_index", "2")).isEqualTo(TYPED + "rotation = 0.1\r\n");
    }

    @Test
    void aValueOfTheWrongTypeIsRefusedWithTheFix() {
        assertThatThrownBy(() -> set(TYPED, "text", "250")).hasMessageContaining("Write \"250\".");
    }

    @Property(tries = 250, seed = "1")
    void anySequenceOfEditsLeavesASoundScene(@ForAll long seed) {
        var random = new RandomScenes(seed);
        SceneDocument scene = random.scene();
        for (int i = 0; i < 5; i++) {
            scene = EDITOR.apply(scene, random.edit(scene)).document();
            assertThat(RandomScenes.expand(scene).problems()).isEmpty();
        }
    }

    @Property(tries = 600, seed = "2")
    void anEditMeansWhatItShouldAndLeavesTheRestAlone(@ForAll long seed) {
        var random = new RandomScenes(seed);
        SceneDocument scene = random.scene();
        SceneEdit edit = random.edit(scene);
        EditResult result = EDITOR.apply(scene, edit);
        Map<String, Object> after = meaning(result.document());
        assertThat(after).as("%s in%n%s", edit, result.text()).isEqualTo(expected(scene, edit, result, after));
        assertThat(result.text().startsWith("\uFEFF")).isEqualTo(scene.text().startsWith("\uFEFF"));
        assertThat(result.text().replace(scene.text().contains("\r") ? "\r\n" : "\n", ""))
                .doesNotContain("\n", "\r");
        Set<String> touched = touched(scene, edit);
        for (int i = 0; i < scene.scene().nodes().size(); i++) {
            if (touched.contains(scene.scene().nodes().get(i).id())) continue;
            assertThat(result.text().replace("\r", "") + "\n")
                    .as("%s", edit)
                    .contains(scene.toml()
                            .edit()
                            .copyTable(List.of("node", i), false)
                            .substring(1));
        }
        if (!(edit instanceof SceneEdit.Delete || edit instanceof SceneEdit.RemoveProperty))
            assertThat(RandomScenes.comments(result.text()))
                    .as("%s", edit)
                    .containsAll(RandomScenes.comments(scene.text()));
    }

    private static Set<String> touched(SceneDocument scene, SceneEdit edit) {
        return switch (edit) {
            case SceneEdit.SetProperty e -> Set.of(e.node());
            case SceneEdit.RemoveProperty e -> Set.of(e.node());
            case SceneEdit.Rename e -> Set.of(e.node());
            case SceneEdit.Move e -> Set.of(e.node());
            case SceneEdit.SetScript e -> Set.of(e.node());
            case SceneEdit.SetGroups e -> Set.of(e.node());
            case SceneEdit.AddComponent e -> Set.of(e.node());
            case SceneEdit.Delete e ->
                branch(RandomScenes.expand(scene), e.nodes().getFirst()).collect(Collectors.toSet());
            default -> Set.of();
        };
    }

    private static Stream<String> branch(ExpandedScene tree, String id) {
        return Stream.concat(Stream.of(id), tree.children(id).stream().flatMap(child -> branch(tree, child.id())));
    }

    /** The edit, done on the meaning alone. */
    private static Map<String, Object> expected(
            SceneDocument scene, SceneEdit edit, EditResult result, Map<String, Object> after) {
        Map<String, Object> facts = meaning(scene);
        ExpandedScene tree = RandomScenes.expand(scene);
        switch (edit) {
            case SceneEdit.SetProperty e -> facts.put(e.node() + "/props/" + e.key(), e.value());
            case SceneEdit.RemoveProperty e -> facts.remove(e.node() + "/props/" + e.key());
            case SceneEdit.Rename e -> facts.put(e.node() + "/name", TomlValue.of(e.name()));
            case SceneEdit.SetGroups e -> facts.put(e.node() + "/groups", TomlValue.strings(e.groups()));
            case SceneEdit.SetScript e ->
                facts.compute(
                        e.node() + "/script",
                        (key, old) -> e.script() == null ? null : e.script().toToml());
            case SceneEdit.AddComponent e ->
                facts.put(
                        e.node() + "/components", TomlValue.array(e.component().toToml()));
            case SceneEdit.Delete e -> {
                unlink(facts, tree, e.nodes().getFirst());
                touched(scene, edit).forEach(id -> facts.keySet().removeIf(key -> key.startsWith(id + "/")));
            }
            case SceneEdit.Move e -> {
                List<?> siblings = (List<?>) facts.get(e.parent() + "/children");
                int own = siblings.indexOf(e.node());
                String before = !e.node().equals(e.before())
                        ? e.before()
                        : own >= 0 && own + 1 < siblings.size() ? (String) siblings.get(own + 1) : null;
                unlink(facts, tree, e.node());
                link(facts, result, e.node(), e.parent(), before);
                facts.put(e.node() + "/parent", TomlValue.of(e.parent()));
            }
            default -> {
                String added = result.created().getFirst();
                ExpandedScene grown = RandomScenes.expand(result.document());
                branch(grown, added).forEach(id -> {
                    assertThat(tree.ids()).doesNotContain(id);
                    after.forEach(
                            (key, value) -> facts.compute(key, (same, old) -> key.startsWith(id + "/") ? value : old));
                });
                if (edit instanceof SceneEdit.AddNode e) {
                    facts.put(added + "/props/position", e.node().props().get("position"));
                    link(facts, result, added, e.node().parent(), e.before());
                } else if (edit instanceof SceneEdit.AddInstance e) {
                    facts.put(
                            added + "/props/position", e.instance().overrides().get("main.position"));
                    link(facts, result, added, e.instance().parent(), e.before());
                } else {
                    String original = ((SceneEdit.Duplicate) edit).nodes().getFirst();
                    String parent = tree.find(original).orElseThrow().node().parent();
                    List<Object> siblings = new ArrayList<>((List<?>) facts.get(parent + "/children"));
                    siblings.add(siblings.indexOf(original) + 1, added);
                    facts.put(parent + "/children", siblings);
                    assertThat(branch(grown, added)
                                    .map(id ->
                                            grown.find(id).orElseThrow().node().props())
                                    .toList())
                            .isEqualTo(branch(tree, original)
                                    .map(id ->
                                            tree.find(id).orElseThrow().node().props())
                                    .toList());
                }
            }
        }
        return facts;
    }

    private static void unlink(Map<String, Object> facts, ExpandedScene tree, String id) {
        facts.compute(
                tree.find(id).orElseThrow().node().parent() + "/children",
                (key, old) -> ((List<?>) old)
                        .stream().filter(child -> !child.equals(id)).toList());
    }

    /** A parent's own nodes come before its instances. */
    private static void link(Map<String, Object> facts, EditResult result, String id, String parent, String before) {
        ExpandedScene tree = RandomScenes.expand(result.document());
        Function<Object, Boolean> isInstance =
                each -> tree.find((String) each).orElseThrow().origin() != null;
        List<Object> children = new ArrayList<>((List<?>) facts.get(parent + "/children"));
        children.add(
                children.contains(before) && isInstance.apply(before).equals(isInstance.apply(id))
                        ? children.indexOf(before)
                        : children.size(),
                id);
        children.sort(Comparator.comparing(isInstance));
        facts.put(parent + "/children", children);
    }
}
