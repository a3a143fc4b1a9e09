package dev.pitelier.ide.session;

import static dev.pitelier.ide.TestIde.IMAGE;
import static dev.pitelier.ide.TestIde.SCENE;
import static dev.pitelier.ide.TestIde.SCRIPT;
import static dev.pitelier.ide.TestIde.git;
import static dev.pitelier.ide.TestIde.replace;
import static dev.pitelier.ide.TestIde.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.merge.Side;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.Choice;
import dev.pitelier.ide.history.FileDiff;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.templates.Templates;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BranchesTest {
    private static TestIde test;

    private final ProjectId project = test.project();
    private final EditorSession main = test.open(test.ann, project);
    private final EditorSession side = branch("side");

    @BeforeAll
    static void start(@TempDir Path data) {
        test = new TestIde(data);
    }

    @AfterAll
    static void stop() {
        test.close();
    }

    private EditorSession branch(String name) {
        main.branches().create(name, true);
        return test.ide.sessions().open(test.bob, project, name);
    }

    private void commitBoth() {
        main.versions().commit("Main");
        side.versions().commit("Side");
    }

    private List<Choice> choices() {
        return ((HostedBranch.Merge.NeedsAnswers) main.branches().merge("side").attempt(Map.of())).choices();
    }

    private void merge(Map<String, Side> answers) {
        assertThat(main.branches().merge("side").attempt(answers)).isInstanceOf(HostedBranch.Merge.Done.class);
    }

    @Test
    void eachBranchHasItsOwnLiveFiles() {
        replace(main, SCRIPT, "400.0", "450.0");
        EditorSession copy = branch("try/copy");
        replace(copy, SCRIPT, "450.0", "500.0");

        assertThat(main.files().text(SCRIPT)).contains("450.0");
        assertThat(side.files().text(SCRIPT)).contains("400.0");
        assertThatThrownBy(() -> main.branches().create("Side", false)).hasMessageContaining("already");
        assertThatThrownBy(() -> main.branches().create("../up", false)).hasMessageContaining("name");
    }

    @Test
    void twoNewNodesWithOneIdAreBothKeptBesideUncommittedWork() throws Exception {
        main.editScene(
                "Add",
                SCENE,
                new SceneEdit.AddNode(
                        new SceneNode("", "Node2D", "Gem", "root", Map.of(), null, List.of(), List.of()), null));
        side.editScene(
                "Add",
                SCENE,
                new SceneEdit.AddNode(
                        new SceneNode("", "Timer", "Gem", "root", Map.of(), null, List.of(), List.of()), null));
        commitBoth();
        set(main, "player", "rotation", "0.5");

        merge(Map.of());

        assertThat(main.scene(SCENE).scene().nodes())
                .filteredOn(node -> node.id().startsWith("gem"))
                .extracting(SceneNode::type)
                .containsExactlyInAnyOrder("Node2D", "Timer");
        assertThat(FileDiff.of(SCENE.path(), main.versions().last(), main.files())
                        .sentences())
                .singleElement()
                .asString()
                .contains("rotation");
        assertThat(main.branches().merge("side").attempt(Map.of())).isInstanceOf(HostedBranch.Merge.NothingNew.class);
        git(test.ide.sessions().folder(project).repository(), "fsck", "--strict");
    }

    @Test
    void aConflictChangesNothingUntilAValueIsChosen() {
        set(main, "player", "position", "[1.0, 1.0]");
        set(side, "player", "position", "[2.0, 2.0]");
        set(side, "hint", "text", "'Run'");
        commitBoth();

        Choice choice = choices().getFirst();
        assertThat(List.of(choice.label(), choice.ours(), choice.theirs()))
                .containsExactly("Player: position", "[1.0, 1.0]", "[2.0, 2.0]");
        assertThat(main.files().text(SCENE)).doesNotContain("Run");

        merge(Map.of(choice.key(), Side.THEIRS));
        assertThat(main.files().text(SCENE)).contains("[2.0, 2.0]", "Run");
        assertThat(main.versions().changes()).isEmpty();
    }

    @Test
    void aMergeThatWouldOverwriteUncommittedWorkIsRefused() {
        set(side, "player", "position", "[2.0, 2.0]");
        side.versions().commit("Side");
        set(main, "player", "position", "[1.0, 1.0]");

        assertThatThrownBy(() -> merge(Map.of()))
                .hasMessageContaining("uncommitted work")
                .hasMessageContaining("Player: position");
        assertThat(main.files().text(SCENE)).contains("[1.0, 1.0]");
        assertThat(main.versions().log(10)).hasSize(1);
    }

    @Test
    void anEditMeetsItsFileWhereTheOtherBranchMovedIt() {
        var moved = new ResPath("code/hero.py");
        side.move(Map.of(SCRIPT, moved));
        replace(main, SCRIPT, "400.0", "450.0");
        commitBoth();
        var id = main.files().idOf(SCRIPT);

        merge(Map.of());

        assertThat(main.files().text(moved)).contains("450.0");
        assertThat(main.files().idOf(moved)).isEqualTo(id);
        assertThat(main.files().folders()).doesNotContain(new ResPath("scripts"));
    }

    @Test
    void anImageThatBothReplacedIsOneChoiceAndTheManifestFollowsIt() {
        List<byte[]> pictures = Templates.starterLibrary().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".png"))
                .map(Map.Entry::getValue)
                .toList();
        main.add("Draw", Map.of(IMAGE, pictures.getFirst()));
        side.add("Draw", Map.of(IMAGE, pictures.getLast()));
        commitBoth();

        assertThat(choices()).extracting(Choice::path).containsExactly(IMAGE.path());
        merge(Map.of(choices().getFirst().key(), Side.THEIRS));

        assertThat(main.files().read(IMAGE)).isEqualTo(pictures.getLast());
        assertThat(main.files().text(ResPath.ASSET_MANIFEST))
                .isEqualTo(side.files().text(ResPath.ASSET_MANIFEST));
    }

    @Test
    void aBranchIsDeletedOnlyOnceEveryoneHasLeftIt() {
        replace(side, SCRIPT, "400.0", "450.0");
        assertThatThrownBy(() -> main.branches().delete("side")).hasMessageContaining("Bob has the branch side open");

        side.close();
        main.branches().delete("side");

        assertThat(main.branches().list()).extracting(BranchRefs.Branch::name).containsExactly("main");
        assertThat(branch("side").versions().changes()).isEmpty();
    }
}
