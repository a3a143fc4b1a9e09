package dev.pitelier.cli.run;

import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.project.Projects;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.desktop.DesktopPlayer;
import dev.pitelier.desktop.saves.SaveFolder;
import dev.pitelier.desktop.saves.SqliteWorlds;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.headless.display.DisplayGame;
import dev.pitelier.headless.display.SpanSink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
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
        description = "Play a game in a window, with hot reload; or headless; or on a small display.",
        footer = {
            "%nExamples:",
            "  pitelier run",
            "  pitelier run --display /dev/fb1 --size 240x135",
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
    private final PlayOptions options = new PlayOptions();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Option(names = "--no-reload", description = "Do not take in files that change while the game runs.")
    private boolean noReload;

    @Option(names = "--fullscreen", description = "Fill the screen. F11 switches too.")
    private boolean fullScreen;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        String misuse = Optional.ofNullable(display.misuse()).orElse(options.misuse(headless, display.isWanted()));
        if (misuse != null) {
            throw new ParameterException(Objects.requireNonNull(spec).commandLine(), misuse);
        }
        FolderFiles files = project.open(terminal);
        ResPath first = scene == null ? null : find(terminal, files, scene);
        try (FolderWatcher watcher = new FolderWatcher(terminal, files)) {
            Pack pack = watcher.build().pack();
            RunReport report = new RunReport(terminal, files, watcher.build().problems());
            GameBuilder builder = Game.builder(pack).console(report);
            options.prepare(builder, headless);
            if (first != null) {
                builder.scene(first.toString());
            }
            // Apart from an export's saves, so that trying a game out never spoils a played one.
            SaveFolder saves = SaveFolder.of(files.root().toString());
            SqliteWorlds worlds = new SqliteWorlds(saves.folder());
            if (!headless) {
                builder.saves(saves).worlds(worlds);
            }
            Game game = play(terminal, pack, builder, headless || noReload ? patches -> {} : watcher::watch);
            if (!headless) {
                worlds.finish(game);
            }
            options.saveRecording(terminal, game);
            return report.conclude(game);
        }
    }

    private Game play(Terminal terminal, Pack pack, GameBuilder builder, Consumer<Consumer<Pack>> watch)
            throws IOException {
        if (display.isWanted()) {
            try (SpanSink sink = display.open(terminal)) {
                DisplayGame game = display.start(terminal, builder, sink);
                watch.accept(game::patch);
                return options.playOn(terminal, game, !headless);
            }
        }
        if (headless) {
            return options.playHeadless(terminal, pack, builder);
        }
        DesktopPlayer window = new DesktopPlayer(pack, builder).fullScreen(fullScreen);
        watch.accept(window::patch);
        return options.playIn(terminal, window);
    }

    /** A scene may be named from the project's root, or as the shell would name it. */
    private static ResPath find(Terminal terminal, FolderFiles files, String scene) {
        Path typed = FileNames.resolve(terminal.folder(), scene);
        return ResPath.tryOf(scene)
                .filter(path -> !Files.exists(typed) || !typed.startsWith(files.root()))
                .orElseGet(() -> Projects.pathOf(terminal, files, scene));
    }
}
