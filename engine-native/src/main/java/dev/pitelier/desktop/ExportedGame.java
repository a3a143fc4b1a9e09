package dev.pitelier.desktop;

import dev.pitelier.desktop.saves.SaveFolder;
import dev.pitelier.desktop.saves.SqliteWorlds;
import dev.pitelier.desktop.threads.ThreadWorkers;
import dev.pitelier.desktop.window.NoWindowException;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.replay.ReplayFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What an export's launcher starts, with the folder that holds the game as its first argument. */
public final class ExportedGame {
    private static final String USAGE = "Options: --fullscreen, --record FILE, --replay FILE, --frames N";

    private final Map<String, String> options = new HashMap<>();
    private final Path folder;

    private ExportedGame(Iterator<String> arguments) {
        folder = Path.of(arguments.next());
        while (arguments.hasNext()) {
            String name = arguments.next();
            if (name.equals("--fullscreen")) {
                options.put(name, "");
            } else if (List.of("--record", "--replay", "--frames").contains(name) && arguments.hasNext()) {
                options.put(name, arguments.next());
            } else {
                throw new IllegalArgumentException(USAGE);
            }
        }
        if (!options.getOrDefault("--frames", "0").matches("\\d{1,9}")) {
            throw new IllegalArgumentException(USAGE);
        }
    }

    public static void main(String[] arguments) {
        try {
            new ExportedGame(List.of(arguments).iterator()).play();
        } catch (IllegalArgumentException | FormatException | NoWindowException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        } catch (IOException failure) {
            System.err.println("Could not use " + failure.getMessage() + ". Is the game unpacked whole?");
            System.exit(1);
        }
    }

    private void play() throws IOException {
        Pack pack = PackFormat.read(Files.readAllBytes(folder.resolve("game.pack")));
        String record = options.get("--record");
        String replay = options.get("--replay");
        SaveFolder saves = SaveFolder.of(Files.readString(folder.resolve("game.key")));
        SqliteWorlds worlds = new SqliteWorlds(saves.folder());
        GameBuilder builder = Game.builder(pack)
                .seed(new Random().nextInt())
                .resource(Workers.class, new ThreadWorkers(ThreadWorkers.spareCores(), true))
                .saves(saves)
                .worlds(worlds)
                .console(new ConsoleSink() {
                    @Override
                    public void line(String text) {
                        System.out.println(text);
                    }

                    @Override
                    public void problem(Problem problem) {
                        System.err.println((problem.summary() + "\n" + problem.traceback()).strip());
                    }
                });
        Game game = new DesktopPlayer(pack, record == null ? builder : builder.record())
                .fullScreen(options.containsKey("--fullscreen"))
                .stopAfter(
                        options.containsKey("--frames") ? Integer.parseInt(options.get("--frames")) : Integer.MAX_VALUE)
                .replay(replay == null ? null : ReplayFormat.read(Files.readAllBytes(Path.of(replay))))
                .play();
        worlds.finish(game);
        if (record != null) {
            Files.write(Path.of(record), ReplayFormat.write(game.recording()));
        }
        if (record != null || replay != null) {
            System.out.println("state_hash " + game.stateHash());
        }
    }
}
