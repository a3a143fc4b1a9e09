package dev.pitelier.engine.scripting;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Puts edited scripts into a running game. An edited module runs again in its own namespace, as does each that copied
 * names out of it. If any raises, all are put back. Then live objects move to the new classes.
 */
final class HotReload {
    private final Scripting scripting;

    /** The modules whose new code has not run yet. They stay here while an edit is broken. */
    private final Set<String> edited = new HashSet<>();

    HotReload(Scripting scripting) {
        this.scripting = scripting;
    }

    void apply(Pack patch) {
        scripting.runner.readSettings();
        scripting.modules.index();
        if (patch.modules().isEmpty() && patch.plugins() == null) {
            return;
        }
        for (String file : patch.modules().keySet()) {
            edited.add(scripting.modules.nameOf(file));
        }
        Map<PyModule, PyDict> before = new LinkedHashMap<>();
        boolean ran = scripting.runner.run(null, Runner.Allowance.LOADING, null, () -> {
            for (Map.Entry<PyModule, CompiledModule> stale : staleModules().entrySet()) {
                before.put(stale.getKey(), stale.getKey().globals.copy());
                scripting.vm.reload(stale.getKey(), stale.getValue());
            }
        });
        if (ran) {
            edited.clear();
            migrate(before);
        } else {
            before.forEach(HotReload::restore);
        }
    }

    private void migrate(Map<PyModule, PyDict> before) {
        List<Script> scripts = scripting.nodeScripts.all();
        scripts.addAll(scripting.autoloads.scripts());
        scripting.scriptClasses.reset();
        Migration migration = new Migration(scripting);
        scripting.runner.run(null, Runner.Allowance.LOADING, null, () -> {
            before.forEach(migration::compare);
            for (Script script : scripts) {
                migration.migrate(script.object);
            }
            for (PyModule module : loadedModules().values()) {
                migration.migrate(module.globals);
            }
        });
        migration.finish();
        scripting.scriptClasses.migrations.add(migration);
        for (Script script : scripts) {
            wake(script);
        }
        scripting.hooks.relist();
        scripting.autoloads.startMissing();
        for (Script script : scripts) {
            scripting.nodeScripts.start(script);
        }
    }

    private void wake(Script script) {
        if (script.phase != Script.Phase.READY) {
            script.starts++;
        }
        script.parked = false;

        if (script.phase == Script.Phase.NEW) {
            scripting.nodeScripts.construct(script);
        }
    }

    /** The modules to run again, each after those that it imports. */
    private Map<PyModule, CompiledModule> staleModules() {
        Map<String, PyModule> loaded = loadedModules();

        Map<PyModule, CompiledModule> stale = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (String name : loaded.keySet()) {
            visit(name, loaded, seen, stale);
        }
        return stale;
    }

    private void visit(
            String name, Map<String, PyModule> loaded, Set<String> seen, Map<PyModule, CompiledModule> stale) {
        PyModule module = loaded.get(name);
        CompiledModule code = module == null || !seen.add(name) ? null : scripting.modules.findModule(name);
        if (module == null || code == null) {
            return;
        }
        boolean affected = edited.contains(name);
        String imported = "";
        for (Instruction instruction : code.code().instructions()) {
            Opcode opcode = instruction.opcode();
            if (opcode == Opcode.IMPORT) {
                imported = absolute(code, code.code().names().get(instruction.b()), instruction.c());
                visit(imported, loaded, seen, stale);
            } else if (opcode == Opcode.IMPORT_FROM || opcode == Opcode.IMPORT_STAR) {
                affected |= stale.containsKey(loaded.get(imported));
            }
        }
        if (affected || extendsStaleClass(module, loaded, stale)) {
            stale.put(module, code);
        }
    }

    private String absolute(CompiledModule importer, String name, int dots) {
        if (dots == 0) {
            return scripting.modules.importName(name, importer.fileName());
        }
        String base = importer.name();
        for (int i = importer.isPackage() ? 1 : 0; i < dots; i++) {
            base = base.substring(0, Math.max(0, base.lastIndexOf('.')));
        }
        return base.isEmpty() || name.isEmpty() ? base + name : base + "." + name;
    }

    private static boolean extendsStaleClass(PyModule module, Map<String, PyModule> loaded, Map<PyModule, ?> stale) {
        for (String name : module.globals.stringKeys()) {
            if (module.globals.get(name) instanceof PyType type) {
                for (PyType ancestor : type.mro()) {
                    if (stale.containsKey(loaded.get(ancestor.moduleName()))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private Map<String, PyModule> loadedModules() {
        Map<String, PyModule> loaded = new LinkedHashMap<>();
        for (String file : scripting.content.pack().modules().keySet()) {
            String name = Objects.requireNonNull(scripting.modules.nameOf(file));
            if (scripting.vm.modules.loaded.get(name) instanceof PyModule module) {
                loaded.put(name, module);
            }
        }
        return loaded;
    }

    private static void restore(PyModule module, PyDict old) {
        for (String name : module.globals.stringKeys()) {
            Object value = old.get(name);
            if (value == null) {
                module.globals.remove(name);
            }
        }
        for (String name : old.stringKeys()) {
            module.globals.put(name, Objects.requireNonNull(old.get(name)));
        }
    }
}
