package dev.pitelier.cli.ide;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.server.IdeServer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The server, with two threads that move files and commit until it is killed. Those have no route of their own: views call
 * the same methods inside this process. Each step is printed once it is acknowledged.
 */
final class CrashVictim {
    private CrashVictim() {}

    public static void main(String[] arguments) {
        IdeServer server = IdeServer.start(new IdeServer.Options(
                Path.of(arguments[0]),
                "127.0.0.1",
                0,
                Optional.empty(),
                new ServedPlayer(),
                Map.of("pitelier.pyright.enabled", "false")));
        System.out.println("http://127.0.0.1:" + server.port() + "/");
        EditorSession session = server.ide()
                .sessions()
                .visit(server.ide().accounts().find("ann").orElseThrow(), new ProjectId(arguments[1]), "main");
        repeat(n -> {
            var to = new ResPath("art-" + arguments[2] + "-" + n);
            session.move(Map.of(new ResPath(imageIn(session.files()).folder()), to));
            return "moved " + n;
        });
        repeat(n -> "committed " + session.versions().commit("Step " + n).id());
    }

    static ResPath imageIn(ProjectFiles files) {
        return files.list().stream()
                .filter(path -> path.kind() == FileKind.IMAGE)
                .reduce((one, other) -> {
                    throw new IllegalStateException("The image is both " + one + " and " + other);
                })
                .orElseThrow();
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
