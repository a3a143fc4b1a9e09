package dev.pitelier.assets.merge;

import static dev.pitelier.assets.Fixtures.MAP;
import static dev.pitelier.assets.Fixtures.SCENE;
import static dev.pitelier.assets.Fixtures.node;
import static dev.pitelier.assets.RandomScenes.EDITOR;
import static dev.pitelier.assets.RandomScenes.PATH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MergerTest {
    private static final String BASE = SCENE
            + node("a", "Node2D", "\n[node.props]\nposition = [1.0, 1.0]\nrotation = 1.0")
            + node("b", "Node2D", "");

    private static Merged merge(String ours, String theirs) {
        return Merger.merge(PATH, BASE, ours, theirs, Map.of());
    }

    private static String theirsIn(String ours, String theirs) {
        Merged merged = Merger.merge(
                PATH,
                BASE,
                ours,
                theirs,
                Map.of(merge(ours, theirs).conflicts().getFirst().key(), Side.THEIRS));
        assertThat(merged.conflicts()).isEmpty();
        return merged.text();
    }

    private static String edit(String text, SceneEdit edit) {
        return EDITOR.apply(SceneDocument.parse(PATH, text), edit).text();
    }

    @Test
    void twoBranchesThatEachAddANodeAtTheEndMergeWithTheirComments() {
        String ours = node("coin", "Label", "props.text = 'c'");
        String theirs = "\n# the way out" + node("door", "Label", "props = { text = 'd' }  # short");
        assertThat(merge(BASE + ours, BASE + theirs)).isEqualTo(new Merged(BASE + ours + theirs, List.of()));
    }

    @Test
    void neighbouringLinesMergeInOurLineEnds() {
        UnaryOperator<String> ours =
                text -> text.replace("[1.0, 1.0]", "[2.0, 2.0]").replace("\n", "\r\n");
        String theirs = BASE.replace("rotation = 1.0", "# upside down\nrotation = 3.14 # pi");
        assertThat(merge(ours.apply(BASE), theirs)).isEqualTo(new Merged(ours.apply(theirs), List.of()));
    }

    @Test
    void onePropertyChangedTwiceIsAChoiceBetweenTwoValues() {
        String ours = BASE.replace("[1.0, 1.0]", "[2.0, 2.0]");
        String theirs = BASE.replace("[1.0, 1.0]", "[3.0, 3.0]").replace("\"B\"", "\"Bee\"");
        assertThat(merge(ours, theirs))
                .isEqualTo(new Merged(
                        ours.replace("\"B\"", "\"Bee\""),
                        List.of(new Conflict("/node/a/props/position", "A: position", "[2.0, 2.0]", "[3.0, 3.0]"))));
        assertThat(theirsIn(ours, theirs)).isEqualTo(theirs);
    }

    @Test
    void twoNewNodesWithOneIdAreBothKeptWithTheirOwnChildren() {
        String child = node("glow", "Node2D", "").replace("\"main\"", "\"coin\"");
        Merged merged = merge(BASE + node("coin", "Label", ""), BASE + node("coin", "Timer", "") + child);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(SceneDocument.parse(PATH, merged.text()).scene().nodes())
                .extracting(node -> node.id() + " " + node.type() + " " + node.parent())
                .endsWith("coin Label main", "coin_2 Timer main", "glow Node2D coin_2");
    }

    @Test
    void aChildAddedUnderADeletedNodeIsOneChoice() {
        String ours = edit(BASE, new SceneEdit.Delete(List.of("a")));
        String theirs = BASE + node("c", "Node2D", "").replace("\"main\"", "\"a\"");
        assertThat(merge(ours, theirs))
                .isEqualTo(new Merged(
                        ours, List.of(new Conflict("/node/a", "A", "(deleted)", "(kept, with the changes in it)"))));
        assertThat(theirsIn(ours, theirs)).isEqualTo(theirs);
    }

    @Test
    void twoMovesThatWouldMakeACycleAreAChoice() {
        String ours = edit(BASE, new SceneEdit.Move("a", "b", null));
        String theirs = edit(BASE, new SceneEdit.Move("b", "a", null));
        assertThat(merge(ours, theirs).text()).isEqualTo(ours);
        assertThat(theirsIn(ours, theirs)).isEqualTo(theirs);
    }

    @Test
    void aSideThatDoesNotLoadMakesTheWholeFileAChoice() {
        Merged merged = merge(BASE + "# mine\n", BASE.replace("format_version = 1", "format_version = 2"));
        assertThat(merged.text()).isEqualTo(BASE + "# mine\n");
        assertThat(merged.conflicts()).extracting(Conflict::key).containsExactly(Merger.WHOLE_FILE);
    }

    @Test
    void mapsMergeByCellAlsoInARenamedLayer() {
        String ours = MAP.replace("\"grass\"],\n", "\"grass\"],\n    [1, 0, \"rock\"],\n")
                .replace("Ground", "Floor");
        String theirs =
                MAP.replace("[0, 0, \"grass\"]", "[0, 0, \"flow\"]").replace("    [2, 0, \"rock\", \"h\"],\n", "");
        assertThat(Merger.merge(ResPath.of("a.ptmap"), MAP, ours, theirs, Map.of()))
                .isEqualTo(new Merged(
                        theirs.replace("\"flow\"],\n", "\"flow\"],\n    [1, 0, \"rock\"],\n")
                                .replace("Ground", "Floor"),
                        List.of()));
        assertThat(Merger.merge(ResPath.of("a.ptmap"), MAP, MAP.replace("grass", "rock"), theirs, Map.of())
                        .conflicts())
                .extracting(Conflict::label)
                .containsExactly("Ground: cell (0, 0)");
    }

    @Test
    void theManifestMergesByUid() {
        StagedFiles base = Fixtures.registered(Fixtures.game());
        Consumer<WritableFiles> move =
                files -> Moves.move(files, ResPath.of("art/gem.png"), ResPath.of("loot/gem.png"));
        Consumer<WritableFiles> repaint = files -> {
            files.write(ResPath.of("art/gem.png"), Fixtures.png(8, 8, 9));
            files.write(ResPath.of("art/gem2.png"), Fixtures.png(8, 8, 10));
            Registry.update(files);
        };
        Function<Consumer<WritableFiles>, String> after = change -> {
            var files = new StagedFiles(base);
            change.accept(files);
            return files.text(ResPath.ASSET_MANIFEST);
        };
        assertThat(Merger.merge(
                        ResPath.ASSET_MANIFEST,
                        base.text(ResPath.ASSET_MANIFEST),
                        after.apply(move),
                        after.apply(repaint),
                        Map.of()))
                .isEqualTo(new Merged(after.apply(repaint.andThen(move)), List.of()));
    }

    @Test
    void scriptsMergeByLineWithoutMarkers() {
        ResPath script = ResPath.of("a.py");
        Merged merged = Merger.merge(script, "a\nb\nc\nd\n", "A\r\nb\r\nc\r\nd\r\n", "x\nb\nc\nD\n", Map.of());
        assertThat(merged.text()).isEqualTo("A\r\nb\r\nc\r\nD\r\n");
        assertThat(merged.conflicts()).extracting(Conflict::theirs).containsExactly("x\n");
    }

    @Test
    void aDiffIsInPlainWords() {
        String after = edit(
                BASE,
                new SceneEdit.Batch(List.of(
                        new SceneEdit.SetProperty("a", "position", TomlValue.vector(8, 1)),
                        new SceneEdit.RemoveProperty("a", "rotation"),
                        new SceneEdit.Delete(List.of("b")),
                        new SceneEdit.AddNode(SceneNode.of("", "Timer", "Clock", "a", Map.of()), null))));
        assertThat(SceneDiff.describe(PATH, BASE, after))
                .containsExactly(
                        "A: position changed from [1.0, 1.0] to [8.0, 1.0]",
                        "A: rotation reset",
                        "Clock: added as Timer under A",
                        "B: removed");
        assertThat(SceneDiff.describe(PATH, BASE, BASE + "# note\n"))
                .containsExactly("Only comments or layout changed");
    }

    @Property(tries = 300, seed = "5")
    void whateverIsChosenTheResultIsATree(@ForAll long seed) {
        var random = new RandomScenes(seed);
        SceneDocument base = random.scene();
        List<String> sides = Stream.generate(() -> Stream.iterate(
                                base,
                                scene -> EDITOR.apply(scene, random.edit(scene)).document())
                        .skip(4)
                        .findFirst()
                        .orElseThrow()
                        .text())
                .limit(2)
                .toList();
        var coin = new Random(seed);
        Map<String, Side> choices = new HashMap<>();
        Merged merged;
        do {
            merged = Merger.merge(PATH, base.text(), sides.get(0), sides.get(1), choices);
            assertThat(RandomScenes.expand(SceneDocument.parse(PATH, merged.text()))
                            .problems())
                    .isEmpty();
            assertThat(merged.conflicts()).extracting(Conflict::key).doesNotContain(Merger.WHOLE_FILE);
            merged.conflicts()
                    .forEach(conflict -> choices.put(conflict.key(), coin.nextBoolean() ? Side.OURS : Side.THEIRS));
        } while (!merged.conflicts().isEmpty());
    }

    @Test
    void editsOfDifferentPropertiesOrNodesNeverConflict() {
        for (int seed = 0; seed < (Boolean.getBoolean("pitelier.long") ? 1_000 : 200); seed++) {
            EditPair pair = EditPair.apart(seed);
            Merged merged = Merger.merge(PATH, pair.base().text(), pair.ourText(), pair.theirText(), Map.of());
            assertThat(merged.conflicts()).as("seed %d", seed).isEmpty();
            assertThat(pair.isIn(SceneDocument.parse(PATH, merged.text())))
                    .as("seed %d: %s and %s gave%n%s", seed, pair.ours(), pair.theirs(), merged.text())
                    .isTrue();
            Set<String> both = new HashSet<>(RandomScenes.comments(pair.ourText()));
            both.retainAll(RandomScenes.comments(pair.theirText()));
            assertThat(RandomScenes.comments(merged.text()))
                    .as("seed %d: %s and %s", seed, pair.ours(), pair.theirs())
                    .containsAll(both);
        }
    }
}
