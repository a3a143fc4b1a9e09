package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.ide.session.EditorSession;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs {@code src/test/ts/simulation.ts} against the real server. The seed fixes the choices; the timing is the machine's. */
class SimulationIT {
    private static final boolean LONG = Boolean.getBoolean("pitelier.long");

    private final TeamProject project = new TeamProject();

    @TempDir
    Path folder;

    private String run(String... command) throws Exception {
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(command)
                .directory(new File(System.getProperty("pitelier.root")))
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(process.waitFor(8, TimeUnit.MINUTES)).as("it ends").isTrue();
            assertThat(process.exitValue()).isZero();
            return Files.readString(output);
        } finally {
            process.destroyForcibly();
        }
    }

    private JsonNode simulate(String kind, ResPath path, int operations) throws Exception {
        String script = folder.resolve("simulation.mjs").toString();
        run(
                "node",
                "-e",
                "require('esbuild').buildSync({entryPoints: ['cli/src/test/ts/simulation.ts'], bundle: true, format: 'esm', outfile: process.argv[1]})",
                script);
        JsonNode result = new JsonMapper()
                .readTree(run(
                        "node",
                        "--experimental-websocket",
                        "--no-warnings",
                        script,
                        project.server.uri("").getAuthority(),
                        project.server.cookie("ann"),
                        project.ann.id().value(),
                        project.id.value(),
                        kind,
                        String.valueOf(operations),
                        System.getProperty("pitelier.seed", "8")));
        assertThat(result.get("faults")).allMatch(count -> count.asInt() > 0);
        assertThat(strings(result.get("texts"))).hasSize(5).containsOnly(project.text(path));
        return result;
    }

    private static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    @Test
    void typingConvergesWithEveryKeystrokeAndDeletionAppliedOnce() throws Exception {
        var notes = new ResPath("notes.txt");
        project.as("ann").change("Create", draft -> draft.writeText(notes, ""));

        JsonNode result = simulate("text", notes, 10_000);

        List<String> characters = project.text(notes)
                .replace("\n", "")
                .chars()
                .mapToObj(Character::toString)
                .sorted()
                .toList();
        Set<String> kept = Set.copyOf(strings(result.get("kept")));
        assertThat(characters.size() - Set.copyOf(characters).size())
                .as("applied twice")
                .isZero();
        assertThat(kept.stream().filter(character -> !characters.contains(character)))
                .as("lost")
                .isEmpty();
        assertThat(characters.stream().filter(character -> !kept.contains(character)))
                .as("deleted, but still there")
                .isEmpty();
    }

    @Test
    void sceneEditsConvergeOnATreeWithEveryNodeAddedOnce() throws Exception {
        JsonNode result = simulate("scene", TeamProject.SCENE, LONG ? 10_000 : 1_500);

        EditorSession session = project.as("ann");
        SceneDocument scene = SceneDocument.load(session.files(), TeamProject.SCENE);
        assertThat(new SceneExpander(session.files()).expand(scene).problems()).isEmpty();
        assertThat(scene.scene().nodes().stream().map(SceneNode::name).filter(name -> name.startsWith("kept")))
                .containsExactlyInAnyOrderElementsOf(strings(result.get("kept")));
    }
}
