package dev.pitelier.cli.run;

import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.project.Projects;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pitelier run}. */
@Command(
        name = "run",
        description = "Play a game.",
        footer = {
            "%nExamples:",
            "  pitelier run --headless --frames 600 --screenshot shot.png",
            "  pitelier run scenes/level.ptscn --headless --frames 300 --input walk.txt --json",
            "  pitelier run --headless --replay bug.replay"
        })
public final class RunCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "Default: the project's main scene.")
    private @Nullable String scene;

    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Option(names = "--headless", description = "Play with no window or sound, as fast as possible.")
    private boolean headless;

    @Mixin
    private final HeadlessOptions options = new HeadlessOptions();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        String misuse =
                headless ? options.misuse() : "Add --headless and --frames N. To play by hand, use `pitelier edit`.";
        if (misuse != null) {
            throw new ParameterException(Objects.requireNonNull(spec).commandLine(), misuse);
        }
        FolderFiles files = project.open(terminal);
        ResPath first = scene == null ? null : find(terminal, files, scene);
        Build build = PackBuilder.forPreview().build(files);
        RunReport report = new RunReport(terminal, files, build.problems());
        GameBuilder builder = Game.builder(build.pack()).console(report);
        if (first != null) {
            builder.scene(first.toString());
        }
        return report.conclude(options.play(terminal, build.pack(), builder));
    }

    /** A scene may be named from the project's root, or as the shell would name it. */
    private static ResPath find(Terminal terminal, FolderFiles files, String scene) {
        Path typed = FileNames.resolve(terminal.folder(), scene);
        return ResPath.tryOf(scene)
                .filter(path -> !Files.exists(typed) || !typed.startsWith(files.root()))
                .orElseGet(() -> Projects.pathOf(terminal, files, scene));
    }
}
