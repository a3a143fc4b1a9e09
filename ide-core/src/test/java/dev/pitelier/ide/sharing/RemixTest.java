package dev.pitelier.ide.sharing;

import static dev.pitelier.ide.TestIde.SCRIPT;
import static dev.pitelier.ide.TestIde.git;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemixTest {
    private static final ShareLink.Terms REMIXABLE = ShareLink.Terms.DEFAULT.withRemix(true);

    @Test
    void aLinkKeepsItsVersionAfterTheBranchIsGoneAndUntilItIsTurnedOff(@TempDir Path data) throws Exception {
        try (var test = new TestIde(data)) {
            ProjectId project = test.project();
            EditorSession main = test.open(test.ann, project);
            String first = main.versions().log(1).getFirst().id();
            String published = main.versions()
                    .share(commitOn(test, main, "a"), REMIXABLE, "")
                    .id();
            String moved = main.versions().share(first, REMIXABLE, "").id();
            String passed = commitOn(test, main, "passed");
            main.versions().moveLink(moved, passed);
            main.versions().moveLink(moved, commitOn(test, main, "b"));
            String latest = commitOn(test, main, "c");
            String following = main.versions().share(first, REMIXABLE, "").id();
            main.versions().changeLink(following, REMIXABLE.following(Optional.of("c")));
            await().until(() ->
                    test.ide.links().find(following).orElseThrow().commit().equals(latest));
            List.of("a", "passed", "b", "c").forEach(main.branches()::delete);

            assertThat(commitsAfterCollecting(test, project)).contains(latest).doesNotContain(passed);
            assertThat(List.of(published, moved, following))
                    .map(link -> test.ide.visitors().remix(test.bob, link).id())
                    .map(remix -> test.ide
                            .sessions()
                            .files(remix)
                            .text(SCRIPT)
                            .lines()
                            .findFirst()
                            .orElseThrow())
                    .containsExactly("# a", "# b", "# c");

            test.open(test.ann, project).versions().revoke(following);
            assertThat(commitsAfterCollecting(test, project)).doesNotContain(latest);
        }
    }

    /** Gives the one commit of a new branch. */
    private static String commitOn(TestIde test, EditorSession main, String branch) {
        main.branches().create(branch, false);
        try (EditorSession side =
                test.ide.sessions().open(test.ann, main.project().id(), branch)) {
            side.editText("Edit", SCRIPT, text -> "# " + branch + "\n" + text);
            return side.versions().commit(branch).id();
        }
    }

    private static String commitsAfterCollecting(TestIde test, ProjectId project) throws Exception {
        test.ide.sessions().close(project, "Idle");
        Path repository = test.ide.sessions().folder(project).repository();
        git(repository, "gc", "--prune=now");
        return git(repository, "cat-file", "--batch-all-objects", "--batch-check");
    }
}
