package dev.pitelier.engine.scopes;

import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.object.Classes;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One VM's scopes. The modules of the one in use are in {@code sys.modules}.
 *
 * <p>A load of its own costs a scope tens of kilobytes, in classes and linked code that are cold at each use. So scopes
 * share a load where they can. Whatever one of them changes in it is taken out when it is left, and put back when it is
 * entered, as a processor does with a thread's registers.
 */
public final class Scopes {
    private final Vm vm;
    private final PyDict noModules = new PyDict();
    private final Map<String, CompiledModule> projectCode = new LinkedHashMap<>();
    private final Map<String, SharedLoad> loads = new HashMap<>();
    private final Map<String, Integer> loadCounts = new HashMap<>();
    private Scope current = new Scope(noModules, null);
    private PyDict installed = noModules;
    private boolean hasImported;

    public Scopes(Vm vm) {
        this.vm = vm;
    }

    /** An empty scope, in which the objects of a previous one go on working. */
    public Scope open(@Nullable Scope previous) {
        return new Scope(noModules, previous);
    }

    /** What a scope was opened after. */
    public Scope previousOf(Scope scope) {
        return Objects.requireNonNull(scope.previous);
    }

    /** Hears that the VM is about to run one of the project's modules. */
    public void willImport(String name, CompiledModule code) {
        projectCode.put(name, code);
        hasImported = true;
    }

    /** Hears that the code has changed, so that no more scopes may have the loads of the old. */
    public void forgetLoads() {
        loads.clear();
        loadCounts.clear();
    }

    /** Counts a load of a module, and gives its number since the code last changed, from 1. */
    public int countLoad(String module) {
        int count = loadCounts.getOrDefault(module, 0) + 1;
        loadCounts.put(module, count);
        return count;
    }

    public void enter(Scope next) {
        if (next != current) {
            leave();
            install(next);
        }
    }

    /** Gives the scope in use, which must be empty, the load that was shared for a module. False if there is none. */
    public boolean adopt(String module) {
        SharedLoad load = loads.get(module);
        if (load == null || current.uses(load)) {
            return false;
        }
        leave();
        current.shared = load;
        current.modules = load.modules();
        install(current);
        return true;
    }

    /** Offers to later scopes all that the one in use has just loaded for a module, if a {@link Survey} allows it. */
    public void share(String module) {
        noteImports();
        current.shared = Survey.of(vm, current.modules, projectCode);
        if (current.shared != null) {
            loads.put(module, current.shared);
        }
    }

    /** Drops the previous scopes of the one in use, but for those that made something that its owner still holds. */
    public void keepPreviousFor(Object[] held, boolean keepsAll) {
        leave();
        for (Scope scope = current; scope.previous != null; ) {
            SharedLoad load = scope.previous.shared;
            if (load != null && (keepsAll || Survey.mayReach(held, load))) {
                scope = scope.previous;
            } else {
                scope.previous = scope.previous.previous;
            }
        }
        install(current);
    }

    /** Lets the classes that only this scope loaded be collected, which their bases would prevent. */
    public void release(Scope scope) {
        noteImports();
        for (String name : scope.modules.stringKeys()) {
            if (scope.modules.get(name) instanceof PyModule module
                    && (scope.shared == null || scope.shared.modules().get(name) != module)) {
                Interpreter.of(vm).release(module);
                for (int i = module.globals.next(0); i >= 0; i = module.globals.next(i + 1)) {
                    if (module.globals.valueAt(i) instanceof PyType type
                            && type.moduleName().equals(name)) {
                        Classes.disown(vm, type);
                    }
                }
            }
        }
    }

    private void leave() {
        noteImports();
        for (Scope scope = current; scope != null; scope = scope.previous) {
            scope.putAway(vm);
        }
    }

    private void install(Scope next) {
        current = next;
        for (Scope scope = next; scope != null; scope = scope.previous) {
            scope.bringOut(vm);
        }
        if (next.modules != installed) {
            installed = next.modules;
            for (String name : projectCode.keySet()) {
                Object module = installed.get(name);
                if (module != null) {
                    vm.modules.loaded.put(name, module);
                } else {
                    vm.modules.loaded.remove(name);
                }
            }
        }
    }

    private void noteImports() {
        if (hasImported) {
            hasImported = false;
            installed = new PyDict();
            current.modules = installed;
            for (String name : projectCode.keySet()) {
                Object module = vm.modules.loaded.get(name);
                if (module != null) {
                    installed.put(name, module);
                }
            }
        }
    }
}
