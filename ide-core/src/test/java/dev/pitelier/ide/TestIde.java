package dev.pitelier.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.Exports;
import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.storage.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An IDE on a folder, with the accounts of Ann, its administrator, and Bob. */
public final class TestIde implements AutoCloseable {
    public static final String PASSWORD = "correct horse";
    public static final ResPath SCENE = new ResPath("scenes/main.ptscn");
    public static final ResPath SCRIPT = new ResPath("scripts/player.py");
    public static final ResPath IMAGE = new ResPath("assets/hero.png");

    private static final Player PLAYER = new Player() {
        @Override
        public List<String> fileNames() {
            return List.of("engine.js");
        }

        @Override
        public byte[] read(String fileName) {
            return fileName.getBytes(UTF_8);
        }

        @Override
        public String page(String title, String engineBase, String packAddress, String saveKey) {
            return packAddress;
        }

        @Override
        public Bundle export(ProjectFiles files, Exports.Target target, Consumer<String> steps) {
            steps.accept("Building");
            return new Bundle().add("index.html", target.name());
        }

        @Override
        public String contentSecurityPolicy() {
            return "default-src 'none'";
        }
    };

    public final DataFolder data;
    public final Ide ide;
    public final Account ann;
    public final Account bob;

    public TestIde(Path folder) {
        this(folder, Ide.Settings.DEFAULT);
    }

    public TestIde(Path folder, Ide.Settings settings) {
        data = DataFolder.open(folder);
        ide = new Ide(data, settings, PLAYER);
        Accounts accounts = ide.accounts();
        accounts.setupToken().ifPresent(token -> accounts.createAdministrator(token, "ann", "Ann Lee", PASSWORD));
        ann = accounts.find("ann").orElseThrow();
        bob = accounts.find("bob").orElseGet(() -> accounts.create(ann, "bob", "Bob", PASSWORD, Account.Role.MEMBER));
    }

    /** A new copy of the smallest template, which Ann owns and Bob edits. */
    public ProjectId project() {
        ProjectId id =
                ide.projects().createFromTemplate(ann, "Game", "minimal-2d").id();
        ide.members().grant(ann, id, "bob", Access.EDITOR);
        return id;
    }

    public EditorSession open(Account account, ProjectId project) {
        return ide.sessions().open(account, project);
    }

    public static void set(EditorSession session, String node, String key, String toml) {
        session.editScene("Set " + key, SCENE, new SceneEdit.SetProperty(node, key, TomlValue.parse(toml)));
    }

    public static void replace(EditorSession session, ResPath path, String from, String to) {
        assertThat(session.files().text(path)).contains(from);
        session.editText("Edit", path, text -> text.replace(from, to));
    }

    /** Runs the real {@code git}, and gives what it printed. It must succeed. */
    public static String git(Path folder, String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("git", "-c", "user.name=Cy", "-c", "user.email=cy@example.org"));
        command.addAll(List.of(arguments));
        Process git = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }

    @Override
    public void close() {
        ide.close();
        data.close();
    }
}
