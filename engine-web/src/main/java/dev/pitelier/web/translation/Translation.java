package dev.pitelier.web.translation;

import java.util.List;
import org.teavm.interop.Platforms;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Installs the corrections. They are one plugin because their order matters, and TeaVM loads plugins in any. */
public final class Translation implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        if (List.of(host.getPlatformTags()).contains(Platforms.WEBASSEMBLY_GC)) {
            // First, as it copies methods as they were compiled, and the copies need the other corrections too.
            host.add(HotInlining::transform);
            host.add(BranchlessAbs::transform);
        }
        host.add(ExactNegation::transform);
        host.add(CheapStatics::transform);
    }
}
