package dev.pitelier.web.browser;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Lanes;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The engine inside a Web Worker: {@code LaneSession} in engine.ts. */
public final class LaneSession {
    private final Lanes lanes = new Lanes();
    private Pack code = Pack.builder().build();

    LaneSession() {}

    @JSExport
    public void load(Int8Array bytes) {
        code = PackFormat.read(ByteBridge.toJava(bytes));
    }

    @JSExport
    public Int8Array answer(int lane, Int8Array message) {
        return ByteBridge.toScript(lanes.answer(lane, code, ByteBridge.toJava(message)));
    }
}
