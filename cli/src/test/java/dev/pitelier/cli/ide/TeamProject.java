package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;

/** A new copy of the smallest template on the shared server. Ann owns it, Bob edits, Vic views, and Eve is no member. */
final class TeamProject {
    static final ResPath SCENE = new ResPath("scenes/main.ptscn");
    static final ResPath SCRIPT = new ResPath("scripts/player.py");

    final TestServer server = TestServer.shared();
    final Account ann = server.account("ann");
    final Project listed = server.ide().projects().createFromTemplate(ann, "Team game", "minimal-2d");
    final ProjectId id = listed.id();

    TeamProject() {
        grant("bob", Access.EDITOR);
        grant("vic", Access.VIEWER);
    }

    void grant(String name, Access access) {
        server.ide().members().grant(ann, id, server.account(name).username(), access);
    }

    /** A session that does not show as present. */
    EditorSession as(String name) {
        return server.ide().sessions().visit(server.account(name), id, "main");
    }

    String text(ResPath path) {
        try (EditorSession session = as("ann")) {
            return session.files().text(path);
        }
    }

    LiveClient connect(String name) {
        return LiveClient.of(server, name, id);
    }

    /** As a tab with this name, which may have been here before. */
    LiveClient connect(String name, String tab) {
        var client = new LiveClient(
                LiveClient.address(server.uri(""), server.account(name).id(), id, tab), server.cookie(name));
        client.take("Hello");
        return client;
    }

    static void replace(EditorSession session, ResPath path, String from, String to) {
        assertThat(session.files().text(path)).contains(from);
        session.editText("Edit", path, text -> text.replace(from, to));
    }
}
