package dev.pitelier.engine.parallel;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Host;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pack's modules, decoded once for all lanes. Two threads may both decode one, and either result will do. */
final class SharedCode {
    final Pack pack;

    /** Replaced and never changed, so that it needs no lock. */
    private volatile Map<String, CompiledModule> decoded = new HashMap<>();

    SharedCode(Pack pack) {
        this.pack = pack;
    }

    /** @param decoder the asking lane's own, on the same pack */
    @Nullable
    CompiledModule find(String name, Host decoder) {
        CompiledModule module = decoded.get(name);
        if (module == null) {
            module = decoder.findModule(name);
            if (module != null) {
                Map<String, CompiledModule> more = new HashMap<>(decoded);
                more.put(name, module);
                decoded = more;
            }
        }
        return module;
    }
}
