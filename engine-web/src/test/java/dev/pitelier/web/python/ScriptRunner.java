package dev.pitelier.web.python;

import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.Vm;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.typedarrays.Int8Array;

/** The VM alone, compiled by TeaVM as the player is, for {@code ProgramsInBrowserIT}. */
public final class ScriptRunner implements Host {
    private static final Map<String, CompiledModule> MODULES = new HashMap<>();

    private final StringBuilder out = new StringBuilder();

    private ScriptRunner() {}

    @JSExport
    public static void offer(Int8Array bytecode) {
        CompiledModule module = BytecodeFormat.read(bytecode.copyToJavaArray());
        MODULES.put(module.name(), module);
    }

    /** Runs {@code __main__} in a new VM. Gives the traceback that ended it, if any, a NUL, and what it printed. */
    @JSExport
    public static String run(double budget) {
        ScriptRunner host = new ScriptRunner();
        Vm vm = Python.newVm(host);
        vm.setBudget((long) budget);
        try {
            vm.run(MODULES.get("__main__"));
            return "\0" + host.out;
        } catch (PyError error) {
            return ErrorReport.of(vm, error).text() + "\0" + host.out;
        }
    }

    @Override
    public void write(String text) {
        out.append(text);
    }

    @Override
    public void writeError(String text) {}

    @Override
    public double time() {
        return Performance.now() / 1000;
    }

    @Override
    public CompiledModule findModule(String name) {
        return MODULES.get(name);
    }
}
