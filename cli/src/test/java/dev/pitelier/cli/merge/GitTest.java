package dev.pitelier.cli.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.cli.Pitelier;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real {@code git}, and the command in a process of its own under the C locale. */
class GitTest {
    @TempDir
    Path folder;

    private Path game;
    private String pitelier;

    private String shell(String script) throws Exception {
        var builder = new ProcessBuilder("sh").directory(game.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "LC_ALL",
                        "C",
                        "GIT_CONFIG_GLOBAL",
                        "/dev/null",
                        "CLASSPATH",
                        System.getProperty("java.class.path")));
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(script.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return output + "exit " + process.waitFor();
    }

    @BeforeEach
    void commitAProject() throws Exception {
        CommandRun.in(folder, "new", "game", "--template", "minimal-2d");
        game = folder.resolve("game");
        pitelier = "\"" + Path.of(System.getProperty("java.home"), "bin", "java") + "\" -XX:TieredStopAtLevel=1 "
                + Pitelier.class.getName();
        assertThat(shell(
                        "git init -qb main && git config user.name Tester && git config user.email tester@example.com && git config merge.pitelier.driver '"
                                + pitelier + " merge-file %O %A %B %P' && git add . && git commit -qm Start"))
                .isEqualTo("exit 0");
    }

    private String addNode(String name) {
        String root = SceneDocument.load(new FolderFiles(game), ResPath.of("scenes/main.ptscn"))
                .scene()
                .root();
        return "printf '\\n[[node]]\\nid = \"%1$s\"\\ntype = \"Node2D\"\\nname = \"%2$s\"\\nparent = \"%3$s\"\\n' >> scenes/main.ptscn && git commit -qam %2$s\n"
                .formatted(name.toLowerCase(Locale.ROOT), name, root);
    }

    @Test
    void gitMergesThroughTheDriverAndAConflictLeavesOurSide() throws Exception {
        assertThat(shell("git checkout -qb side\n" + addNode("Door") + "git checkout -q main\n" + addNode("Coin")
                        + "git merge -q --no-edit side"))
                .endsWith("exit 0");
        assertThat(Files.readString(game.resolve("scenes/main.ptscn"))).containsSubsequence("Coin", "Door");
        String rename =
                "sed -i.bak 's/\"Door\"/\"%s\"/' scenes/main.ptscn && rm scenes/*.bak && git commit -qam Rename\n";
        assertThat(shell("git checkout -q side\n" + rename.formatted("Gate") + "git checkout -q main\n"
                        + rename.formatted("Exit") + "git merge --no-edit side"))
                .contains("conflict in Exit: name", "theirs:      \"Gate\"")
                .endsWith("exit 1");
        assertThat(CommandRun.in(game, "check", "--strict").exitCode()).isZero();
    }

    @Test
    void lookingChangesNothingAndGitFollowsARenameOfLetterCase() throws Exception {
        CommandRun.in(game, "check", "--reimport-assets");
        assertThat(shell("git status --short")).isEqualTo("exit 0");
        CommandRun.in(game, "mv", "assets/hero.png", "assets/Hero.png");
        assertThat(shell("git add -A && git status --short"))
                .contains("R  assets/hero.png -> assets/Hero.png", "M  scenes/main.ptscn");
    }

    @Test
    void namesWithAccentsWorkUnderTheCLocale() throws Exception {
        assertThat(shell("mv assets/hero.png 'assets/He\u0301ros Bleu.png' && " + pitelier
                        + " check --reimport-assets --strict && " + pitelier
                        + " mv assets art && ls 'art/Héros Bleu.png'"))
                .endsWith("exit 0");
        assertThat(Files.readString(game.resolve("scenes/main.ptscn"))).contains("res://art/Héros Bleu.png");
    }

    @Test
    void aPluginComesFromARepositoryAtARevision() throws Exception {
        shell(
                "git init -qb main ../wind && cd ../wind && for v in 1 2; do printf 'id = \"wind\"\\nversion = \"%s\"\\n' $v > plugin.toml; git add .; git -c user.name=Tester -c user.email=tester@example.com commit -qm $v; git tag v$v; done");
        assertThat(shell(pitelier + " plugin add ../wind --rev v1 --json"))
                .startsWith("{\"schema_version\":1")
                .endsWith("}\nexit 0");
        assertThat(Files.readString(game.resolve("plugins/wind/plugin.toml"))).contains("version = \"1\"");
    }
}
