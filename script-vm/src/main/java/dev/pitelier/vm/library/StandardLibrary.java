package dev.pitelier.vm.library;

import dev.pitelier.vm.container.DictView;
import dev.pitelier.vm.interpreter.Signatures;
import dev.pitelier.vm.object.Vm;

/** Offers a VM the library's native modules. Those named with an underscore serve a module written in Python. */
public final class StandardLibrary {
    private StandardLibrary() {}

    public static void register(Vm vm) {
        vm.defineModule("math", MathModule::declare);
        vm.defineModule("time", TimeModule::declare);
        vm.defineModule("_collections", m -> {
            Deque.declareModule(m);
            m.def1("ordered_view", (unused, view) -> view instanceof DictView plain ? plain.ordered() : view);
        });
        vm.defineModule("_heapq", HeapModule::declare);
        vm.defineModule("_itertools", m -> m.type(Relay.TYPE));
        vm.defineModule("_random", m -> m.type(RandomSource.TYPE));
        vm.defineModule("_regex", RegexProgram::declareModule);
        vm.defineModule("_signatures", Signatures::declare);
        vm.defineModule("_string", StringModule::declare);
        vm.defineModule("_struct", PackedField::declareModule);
    }
}
