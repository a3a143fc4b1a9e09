package dev.pitelier.compiler.linker;

import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Vm;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What each library module offers, learnt by importing it, so that no list can go stale. No user's code runs. */
public final class LibraryNames implements Host {
    private static final Map<String, Set<String>> KNOWN = new ConcurrentHashMap<>();

    private LibraryNames() {}

    /** @param module one that {@link Library#has} */
    public static Set<String> in(String module) {
        return KNOWN.computeIfAbsent(module, LibraryNames::learn);
    }

    private static Set<String> learn(String name) {
        Vm vm = Python.newVm(new LibraryNames());
        Object module = vm.importModule(name);
        Set<String> names = new TreeSet<>();
        vm.each(vm.getAttr(module, "__dict__")).forEach(key -> names.add(vm.str(key)));
        // These include the names that a module makes on demand.
        Object listed = vm.findAttr(module, "__all__");
        if (listed != null) {
            vm.each(listed).forEach(key -> names.add(vm.str(key)));
        }
        return Collections.unmodifiableSet(names);
    }

    @Override
    public void write(String text) {}

    @Override
    public @Nullable CompiledModule findModule(String name) {
        return Library.find(name);
    }
}
