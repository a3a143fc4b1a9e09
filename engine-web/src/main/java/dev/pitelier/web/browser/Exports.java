package dev.pitelier.web.browser;

import dev.pitelier.engine.audio.Audio;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.replay.ReplayFormat;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The functions of the compiled engine: {@code Engine} in engine.ts. Each gives null after telling the host why. */
public final class Exports {
    private Exports() {}

    /** Opens a game. An empty scene means the main one, and an empty replay means live play. */
    @JSExport
    public static @Nullable GameSession openGame(
            Host host,
            Int8Array pack,
            String scene,
            double seed,
            boolean record,
            Int8Array replay,
            WebWorkers.Pool workers) {
        try {
            GameBuilder builder = builder(host, PackFormat.read(ByteBridge.toJava(pack)), scene)
                    .resource(Audio.class, new WebAudio(host.getAudio()))
                    .resource(Workers.class, new WebWorkers(workers))
                    .saves(new HostSaves(host))
                    .worlds(new WebWorlds(host.getWorlds()))
                    .stopwatch(host::now)
                    .seed((long) seed);
            if (record) {
                builder.record();
            }
            if (replay.getLength() > 0) {
                Playback playback = builder.replay(ReplayFormat.read(ByteBridge.toJava(replay)));
                return new GameSession(host, playback.game(), playback, record);
            }
            return new GameSession(host, builder.build(), null, record);
        } catch (FormatException e) {
            host.refuse(String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Opens a replay that has no picture, sound or console. Of the host it needs only the clock. */
    @JSExport
    public static @Nullable GameSession openRerun(Host host, Int8Array pack, Int8Array replay) {
        try {
            Playback playback = Game.builder(PackFormat.read(ByteBridge.toJava(pack)))
                    .replay(ReplayFormat.read(ByteBridge.toJava(replay)));
            return new GameSession(host, playback.game(), playback, false);
        } catch (FormatException e) {
            host.refuse(String.valueOf(e.getMessage()));
            return null;
        }
    }

    @JSExport
    public static @Nullable ReplayFile readReplay(Host host, Int8Array replay) {
        try {
            return new ReplayFile(ReplayFormat.read(ByteBridge.toJava(replay)));
        } catch (FormatException e) {
            host.refuse(String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Opens a scene with scripts off. */
    @JSExport
    public static @Nullable EditSession openEditor(Host host, Int8Array pack, String scene, WebWorkers.Pools workers) {
        Pack read = readPack(host, pack);
        return read == null ? null : new EditSession(host, read, scene, workers);
    }

    /** Opens the side of a game that runs on a worker. */
    @JSExport
    public static LaneSession openLanes() {
        return new LaneSession();
    }

    static GameBuilder builder(Host host, Pack pack, String scene) {
        GameBuilder builder = Game.builder(pack)
                .console(new HostConsole(host))
                .resource(Graphics.class, new WebGraphics(host.getGraphics()));
        return scene.isEmpty() ? builder : builder.scene(scene);
    }

    static @Nullable Pack readPack(Host host, Int8Array bytes) {
        try {
            return PackFormat.read(ByteBridge.toJava(bytes));
        } catch (FormatException e) {
            host.refuse(String.valueOf(e.getMessage()));
            return null;
        }
    }
}
