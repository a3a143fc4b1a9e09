package dev.pitelier.web.browser;

import dev.pitelier.engine.pack.PackFormat;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** The functions of the compiled engine: {@code Engine} in engine.ts. */
public final class Exports {
    private Exports() {}

    /** How many files a pack holds. */
    @JSExport
    public static int countFiles(Int8Array pack) {
        return PackFormat.read(ByteBridge.toJava(pack)).paths().size();
    }
}
