package dev.pitelier.ide.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.text.Splice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;

/** Types, moves files and commits from three threads until it is killed, and prints each step once it is acknowledged. */
final class CrashVictim {
    static final ResPath LOG = new ResPath("scripts/log.py");

    private CrashVictim() {}

    public static void main(String[] arguments) {
        var test = new TestIde(Path.of(arguments[0]));
        var project = new ProjectId(arguments[1]);
        String round = arguments[2];
        EditorSession session = test.open(test.ann, project);
        repeat(n -> {
            var document = new CompletableFuture<Document>();
            session.openDocument(files -> LOG, document::complete);
            var outcome = new CompletableFuture<Outcome>();
            String line = "# " + round + "." + n + "\n";
            session.submit(
                    round,
                    n,
                    new Operation.Typing(
                            document.join().id(), document.join().version(), List.of(new Splice(0, 0, line))),
                    outcome::complete);
            return outcome.join() instanceof Outcome.Saved ? "typed " + line.strip() : "refused";
        });
        repeat(n -> {
            var to = new ResPath("art-" + round + "-" + n);
            session.move(Map.of(new ResPath(imageIn(session.files()).folder()), to));
            return "moved " + n;
        });
        repeat(n -> "committed " + session.versions().commit("Step " + n).id());
    }

    static ResPath imageIn(ProjectFiles files) {
        List<ResPath> images = files.list().stream()
                .filter(path -> path.kind() == FileKind.IMAGE)
                .toList();
        assertThat(images).hasSize(1);
        return images.getFirst();
    }

    private static void repeat(IntFunction<String> step) {
        new Thread(() -> {
                    for (int n = 1; ; n++) {
                        try {
                            System.out.print(step.apply(n) + ";\n");
                        } catch (Refusal refusal) {
                            System.out.print("refused " + refusal.getMessage() + ";\n");
                        }
                    }
                })
                .start();
    }
}
