package dev.pitelier.web.browser;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Lanes;
import dev.pitelier.engine.parallel.Workers;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands the lanes' messages to the page's Web Workers. */
public final class WebWorkers implements Workers {
    /** {@code WorkerPool} in workers.ts. */
    public interface Pool extends JSObject {
        void setCode(Int8Array code);

        void send(int lane, boolean isJob, Int8Array message);

        boolean hasAnswered(int lane);

        Int8Array take(int lane);
    }

    /** Starts a pool in place of the last. */
    public interface Pools extends JSObject {
        Pool next();
    }

    private final Pool pool;
    private @Nullable Pack sentCode;

    WebWorkers(Pool pool) {
        this.pool = pool;
    }

    @Override
    public void send(int lane, Pack code, byte[] message) {
        if (code != sentCode) {
            sentCode = code;
            pool.setCode(ByteBridge.toScript(PackFormat.write(code)));
        }
        pool.send(lane, lane >= Lanes.COUNT, ByteBridge.toScript(message));
    }

    @Override
    public byte @Nullable [] receive(int lane) {
        return pool.hasAnswered(lane) ? ByteBridge.toJava(pool.take(lane)) : null;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public boolean hasAnswered(int lane) {
        return pool.hasAnswered(lane);
    }
}
