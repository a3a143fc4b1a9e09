package dev.pitelier.web.browser;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.replay.Origin;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.replay.ReplayFormat;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** {@code ReplayFile} in debug-api.ts, which documents its methods. Its packs have come from the server. */
public final class ReplayFile {
    private final Replay replay;

    ReplayFile(Replay replay) {
        this.replay = replay;
    }

    @JSExport
    public int frames() {
        return replay.frames();
    }

    @JSExport
    public String commit() {
        Origin origin = replay.origin();
        return origin == null ? "" : origin.commit();
    }

    @JSExport
    public boolean fits(Int8Array pack) {
        Origin origin = replay.origin();
        return origin == null || origin.fits(read(pack));
    }

    @JSExport
    public Int8Array recordedGame(Int8Array assets) {
        Origin origin = replay.origin();
        return origin == null ? assets : ByteBridge.toScript(PackFormat.write(origin.with(read(assets))));
    }

    @JSExport
    public Int8Array forNewCode() {
        return ByteBridge.toScript(ReplayFormat.write(replay.forNewCode()));
    }

    @JSExport
    public Int8Array withOrigin(String commit, Int8Array pack) {
        return ByteBridge.toScript(ReplayFormat.write(replay.from(Origin.of(commit, read(pack)))));
    }

    private static Pack read(Int8Array pack) {
        return PackFormat.read(ByteBridge.toJava(pack));
    }
}
