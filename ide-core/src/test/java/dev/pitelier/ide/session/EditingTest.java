package dev.pitelier.ide.session;

import static dev.pitelier.ide.TestIde.IMAGE;
import static dev.pitelier.ide.TestIde.PASSWORD;
import static dev.pitelier.ide.TestIde.SCENE;
import static dev.pitelier.ide.TestIde.SCRIPT;
import static dev.pitelier.ide.TestIde.replace;
import static dev.pitelier.ide.TestIde.set;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.FileDiff;
import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.live.Document;
import dev.pitelier.ide.live.Operation;
import dev.pitelier.ide.live.Outcome;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Member;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.text.Splice;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private static TestIde test;

    private final ProjectId project = test.project();
    private final EditorSession ann = test.open(test.ann, project);
    private final EditorSession bob = test.open(test.bob, project);

    @BeforeAll
    static void start(@TempDir Path data) {
        test = new TestIde(data);
    }

    @AfterAll
    static void stop() {
        test.close();
    }

    private static void add(EditorSession session, String name, String parent) {
        session.editScene(
                "Add",
                SCENE,
                new SceneEdit.AddNode(
                        new SceneNode("", "Node2D", name, parent, Map.of(), null, List.of(), List.of()), null));
    }

    private static Outcome submit(EditorSession session, long sequence, Operation operation) {
        var outcome = new CompletableFuture<Outcome>();
        session.submit("tab", sequence, operation, outcome::complete);
        return outcome.join();
    }

    private Document script() {
        var document = new CompletableFuture<Document>();
        ann.openDocument(files -> SCRIPT, document::complete);
        return document.join();
    }

    @Test
    void typingThatCrossesOnTheNetworkIsAllKeptAndARepeatIsAppliedOnce() {
        Document script = script();
        var anns = new Operation.Typing(script.id(), script.version(), List.of(new Splice(0, 0, "# Ann\n")));

        submit(ann, 1, anns);
        submit(bob, 1, new Operation.Typing(script.id(), script.version(), List.of(new Splice(11, 11, "  # Bob"))));
        submit(ann, 1, anns);

        assertThat(ann.files().text(SCRIPT)).startsWith("# Ann\nimport pite  # Bob\n");
    }

    @Test
    void anEditorThatWasAwayHearsEachChangeSinceEvenAfterTheProjectWasClosed() {
        Document script = script();
        List<Splice> first = List.of(new Splice(0, 0, "x"));
        List<Splice> second = List.of(new Splice(7, 7, "x"));
        submit(bob, 1, new Operation.Typing(script.id(), script.version(), first));
        submit(bob, 2, new Operation.Typing(script.id(), script().version(), second));

        test.ide.sessions().close(project, "Idle");

        assertThat(missedSince(script.version(), script.text()).orElseThrow())
                .extracting(Revision::splices)
                .containsExactly(first, second);
        assertThat(missedSince(script.version(), "another text")).isEmpty();
    }

    private Optional<List<Revision>> missedSince(long version, String text) {
        var missed = new CompletableFuture<Optional<List<Revision>>>();
        test.open(test.ann, project)
                .reopenDocument(files -> SCRIPT, version, text.hashCode(), (now, since) -> missed.complete(since));
        return missed.join();
    }

    @Test
    void typingThatDoesNotFitIsRefusedAndChangesNothing() {
        Document script = script();

        assertThat(submit(
                        ann, 1, new Operation.Typing(script.id(), script.version(), List.of(new Splice(5, 9_999, "")))))
                .isInstanceOf(Outcome.Refused.class);
        assertThat(submit(
                        ann, 2, new Operation.Typing(script.id(), script.version() + 7, List.of(new Splice(0, 1, "")))))
                .isInstanceOf(Outcome.Refused.class);
        assertThat(submit(
                        ann,
                        3,
                        new Operation.Typing(
                                script.id(), script.version(), List.of(new Splice(0, 0, "x".repeat(3 << 20))))))
                .isInstanceOf(Outcome.Refused.class);
        assertThat(ann.files().text(SCRIPT)).isEqualTo(script.text());
    }

    @Test
    void typingFollowsAScriptThatIsRenamedMeanwhile() {
        Document script = script();
        var moved = new ResPath("code/Hero.py");

        bob.move(Map.of(SCRIPT, moved));
        submit(ann, 1, new Operation.Typing(script.id(), script.version(), List.of(new Splice(0, 0, "# Late\n"))));

        assertThat(ann.files().text(moved)).startsWith("# Late\n");
        assertThat(ann.files().text(SCENE)).contains("res://code/Hero.py");
    }

    @Test
    void undoTakesBackOnlyOnesOwnWork() {
        set(ann, "player", "position", "[1.0, 2.0]");
        set(bob, "player", "rotation", "0.5");
        add(bob, "Gem", "root");

        ann.undo();
        assertThat(ann.files().text(SCENE)).doesNotContain("[1.0, 2.0]").contains("rotation = 0.5", "Gem");

        ann.redo();
        assertThat(ann.files().text(SCENE)).contains("[1.0, 2.0]", "rotation = 0.5", "Gem");
    }

    @Test
    void undoIsRefusedWhereItWouldTakeATeammatesWorkAlong() {
        add(ann, "Gems", "root");
        add(bob, "Ruby", "gems");

        assertThatThrownBy(ann::undo).hasMessageContaining("cannot be taken back");
        assertThat(ann.files().text(SCENE)).contains("Gems", "Ruby");
    }

    @Test
    void undoDeletesANewFileOnlyWhileItHoldsNoLaterWork() {
        var notes = new ResPath("scripts/notes.py");
        ann.add("Create", Map.of(notes, "# Ann\n".getBytes(UTF_8)));
        replace(ann, notes, "Ann", "Ann Lee");
        ann.undo();
        ann.undo();
        assertThat(ann.files().exists(notes)).isFalse();

        ann.redo();
        replace(bob, notes, "Ann", "Bob's afternoon");

        assertThatThrownBy(ann::undo).hasMessageContaining("scripts/notes.py has been changed since");
        assertThat(ann.files().text(notes)).isEqualTo("# Bob's afternoon\n");
    }

    @Test
    void undoingAMoveAndADeletionGivesBackTheVeryBytes() {
        ann.move(Map.of(new ResPath("assets"), new ResPath("Assets")));
        ann.delete(List.of(new ResPath("scripts")));
        assertThat(ann.versions().changes()).isNotEmpty();

        ann.undo();
        ann.undo();

        assertThat(ann.versions().changes()).isEmpty();
    }

    @Test
    void anEditToADeletedNodeIsDroppedAndTwoMovesMakeNoCycle() {
        add(ann, "A", "root");
        add(ann, "B", "root");
        ann.editScene("Move", SCENE, new SceneEdit.Move("a", "b", null));
        ann.editScene("Delete", SCENE, new SceneEdit.Delete(List.of("hint")));
        String text = ann.files().text(SCENE);

        assertThatThrownBy(() -> bob.editScene("Move", SCENE, new SceneEdit.Move("b", "a", null)))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> set(bob, "hint", "text", "'Hi'"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("hint");
        assertThat(bob.files().text(SCENE)).isEqualTo(text);
    }

    @Test
    void aCommitOfSomeFilesCreditsTheOthersWhoEdited() {
        replace(bob, SCRIPT, "400.0", "450.0");
        set(ann, "player", "rotation", "0.5");

        Commit commit = ann.versions().commit("Run faster", Set.of(SCRIPT.path()));

        assertThat(commit.people()).containsExactly("Ann Lee", "Bob");
        assertThat(ann.versions().files(commit.id()).changes())
                .extracting(ChangedFile::path)
                .containsExactly(SCRIPT.path());
        assertThat(ann.versions().changes()).extracting(ChangedFile::path).containsExactly(SCENE.path());
        assertThat(ann.versions().log(SCENE, 10)).hasSize(1);
        assertThat(FileDiff.of(SCENE.path(), ann.versions().last(), ann.files()).sentences())
                .singleElement()
                .asString()
                .startsWith("Player: rotation");
    }

    @Test
    void restoringAFileIsANewCommitThatLeavesOtherWorkUncommitted() {
        String first = ann.versions().log(1).getFirst().id();
        replace(ann, SCRIPT, "400.0", "450.0");
        ann.versions().commit("Run faster");
        set(bob, "player", "rotation", "0.5");

        ann.versions().restore(first, Optional.of(SCRIPT));

        assertThat(ann.files().text(SCRIPT)).contains("400.0");
        assertThat(ann.versions().log(10)).hasSize(3);
        assertThat(ann.versions().changes()).extracting(ChangedFile::path).containsExactly(SCENE.path());
    }

    @Test
    void aCheckpointBringsBackUncommittedWorkAndStaysOffTheHistory() {
        replace(ann, SCRIPT, "400.0", "450.0");
        test.ide.sessions().sweep();
        Commit checkpoint = bob.versions().checkpoints().getFirst();
        ann.delete(List.of(SCRIPT));

        bob.versions().goBack(checkpoint.id(), Optional.empty());

        assertThat(ann.files().text(SCRIPT)).contains("450.0");
        assertThat(ann.versions().log(10)).hasSize(1);
        assertThat(ann.versions().checkpoints())
                .extracting(Commit::subject)
                .containsExactly("Before going back", "Automatic");
    }

    @Test
    void aViewerCanChangeNothing() {
        test.ide.members().grant(test.ann, project, "bob", Access.VIEWER);
        EditorSession viewer = test.open(test.bob, project);
        String commit = viewer.versions().log(1).getFirst().id();
        ann.branches().create("other", false);
        set(ann, "player", "rotation", "0.5");

        List<Runnable> attempts = List.of(
                () -> set(viewer, "player", "rotation", "1.0"),
                () -> submit(viewer, 1, new Operation.Undo()),
                () -> viewer.upload(IMAGE, InputStream.nullInputStream(), true),
                () -> viewer.delete(List.of(SCRIPT)),
                () -> viewer.versions().commit("Mine"),
                () -> viewer.versions().restore(commit, Optional.empty()),
                () -> viewer.versions().goBack(commit, Optional.empty()),
                () -> viewer.versions().share(commit),
                () -> viewer.versions().revoke("any"),
                () -> viewer.branches().create("mine", false),
                () -> viewer.branches().delete("other"),
                () -> viewer.branches().merge("other"),
                () -> viewer.branches().pull(),
                () -> viewer.branches().push(),
                () -> viewer.branches().setRemote("https://example.org/a.git", "", ""),
                () -> test.ide.members().grant(test.bob, project, "bob", Access.EDITOR),
                () -> test.ide.members().invite(test.bob, project, Access.EDITOR, Duration.ofDays(1)),
                () -> test.ide.projects().setThumbnail(test.bob, project, InputStream.nullInputStream()),
                () -> test.ide.projects().bin(test.bob, project));

        assertThat(attempts)
                .allSatisfy(attempt -> assertThatThrownBy(attempt::run)
                        .isInstanceOfSatisfying(
                                Refusal.class,
                                refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.FORBIDDEN)));
        assertThatThrownBy(() -> set(bob, "player", "rotation", "1.0")).hasMessageContaining("no longer open");
    }

    @Test
    void anInvitationWorksUntilItExpiresOrIsRevoked() {
        Members members = test.ide.members();
        members.remove(test.ann, project, test.bob.id());
        assertThatThrownBy(() -> test.open(test.bob, project)).hasMessageContaining("no such project");
        String expired = members.invite(test.ann, project, Access.EDITOR, Duration.ZERO);
        String link = members.invite(test.ann, project, Access.VIEWER, Duration.ofDays(1));

        assertThatThrownBy(() -> members.join(test.bob, expired)).hasMessageContaining("expired");
        members.join(test.bob, link);
        members.join(test.ann, link);
        assertThat(members.list(test.bob, project))
                .extracting(Member::access)
                .containsExactly(Access.OWNER, Access.VIEWER);

        members.revoke(test.ann, members.invitations(test.ann, project).getFirst());
        assertThatThrownBy(() -> members.joinAsNewcomer(link, "cy", "", PASSWORD))
                .hasMessageContaining("taken back");
    }

    @Test
    void onlyAnAdministratorsInvitationMakesAccounts() {
        Members members = test.ide.members();
        String bobs = members.invite(
                test.bob, test.ide.projects().createEmpty(test.bob, "Bob's").id(), Access.EDITOR, Duration.ofDays(1));
        String anns = members.invite(test.ann, project, Access.EDITOR, Duration.ofDays(1));

        assertThatThrownBy(() -> members.joinAsNewcomer(bobs, "dee", "", PASSWORD))
                .hasMessageContaining("administrator");
        assertThat(test.open(members.joinAsNewcomer(anns, "dee", "", PASSWORD), project)
                        .canEdit())
                .isTrue();
    }
}
