package dev.pitelier.vm;

import dev.pitelier.vm.builtins.Builtins;
import dev.pitelier.vm.builtins.SysModule;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.library.StandardLibrary;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Vm;

/** Puts the parts of a VM together. */
public final class Python {
    private Python() {}

    /** A VM with its interpreter, {@code builtins}, {@code sys} and the native library. */
    public static Vm newVm(Host host) {
        Vm vm = new Vm(host, Interpreter::new);
        vm.defineModule("builtins", Builtins::declare);
        vm.defineModule("sys", SysModule::declare);
        StandardLibrary.register(vm);
        return vm;
    }
}
