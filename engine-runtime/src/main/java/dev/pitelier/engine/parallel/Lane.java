package dev.pitelier.engine.parallel;

import dev.pitelier.engine.noise.NoiseObject;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.Host;
import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.container.PyDict;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.error.PyError;
import dev.pitelier.vm.object.Classes;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One VM on a worker, driven by {@code _parallel.worker}. Its components share the library's modules, and each has the
 * project's modules to itself: they are swapped into {@code sys.modules} for its turn.
 */
final class Lane implements Host {
    /** What one turn may print. The rest is dropped, so that a runaway cannot fill the memory. */
    private static final int MAX_PRINTED = 1 << 20;

    private final Vm vm;
    private final Map<String, CompiledModule> decoded = new HashMap<>();
    private final Set<String> projectNames = new LinkedHashSet<>();
    private final StringBuilder printed = new StringBuilder();
    private Pack code;
    private Host modules;
    private PyDict swappedIn = new PyDict();
    private long seed;
    private double time;

    Lane(Pack code) {
        this.code = code;
        modules = Scripting.modulesOf(code);
        vm = new Vm(this);
        vm.defineModule(Primitives.MODULE, this::declare);
    }

    /** If the lane itself fails, the answer is a string that says why. */
    byte[] answer(Pack current, byte[] message) {
        if (current != code) {
            code = current;
            modules = Scripting.modulesOf(current);
            decoded.clear();
        }
        vm.setBudget(Primitives.OWN_BUDGET);
        try {
            Object request = new CopyReader(vm, message, Py.NONE, Py.NONE).read();
            Object answer = vm.callMethod(vm.importModule("_parallel.worker"), "answer", request);
            return new CopyWriter(vm, Py.NONE).write(answer);
        } catch (PyError error) {
            vm.setBudget(Primitives.OWN_BUDGET);
            return new CopyWriter(vm, Py.NONE)
                    .write(PyStr.of(ErrorReport.of(vm, error).text()));
        }
    }

    private void declare(ModuleBuilder module) {
        Primitives.declare(module);
        module.type(Vec2.TYPE);
        module.constant("noise", new NoiseObject());
        module.def2("set_world", (unused, newSeed, newTime) -> {
            seed = Ints.toLong(newSeed);
            time = vm.toDouble(newTime);
            return Py.NONE;
        });
        module.def1("swap_in", (unused, own) -> swapIn((PyDict) own));
        module.def1("disown", (unused, type) -> {
            Classes.disown(vm, (PyType) type);
            return Py.NONE;
        });
        module.def0("printed", unused -> {
            PyStr text = PyStr.of(printed.toString());
            printed.setLength(0);
            return text;
        });
    }

    /** Moves the project's loaded modules back to the dict that they came from, and loads those of another. */
    private Object swapIn(PyDict own) {
        if (own != swappedIn) {
            for (String name : projectNames) {
                Object next = own.get(name);
                Object last = vm.modules.loaded.get(name);
                if (last != null) {
                    swappedIn.put(name, last);
                }
                if (next != null) {
                    vm.modules.loaded.put(name, next);
                } else {
                    vm.modules.loaded.remove(name);
                }
            }
            swappedIn = own;
        }
        return Py.NONE;
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        CompiledModule module = decoded.computeIfAbsent(name, modules::findModule);
        if (module != null && module.fileName().startsWith("res://")) {
            projectNames.add(name);
        }
        return module;
    }

    @Override
    public String importName(String name, String importerFile) {
        return modules.importName(name, importerFile);
    }

    @Override
    public void write(String text) {
        printed.append(text, 0, Math.min(text.length(), MAX_PRINTED - printed.length()));
    }

    @Override
    public double time() {
        return time;
    }

    @Override
    public long seed() {
        return seed;
    }
}
