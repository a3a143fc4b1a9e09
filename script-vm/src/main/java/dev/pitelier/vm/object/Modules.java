package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One VM's modules, and {@code import}. */
public final class Modules {
    /** Rare built-in names, and the library module that each comes from. A pack carries it only if the name is used. */
    public static final Map<String, String> BUILT_INS_IN_PYTHON =
            Map.of("BaseExceptionGroup", "_exception_groups", "ExceptionGroup", "_exception_groups");

    /** The library module behind {@code object.__reduce__}, which a pack also carries only if that is named. */
    public static final String REDUCING = "_reducing";

    /** {@code sys.modules}. */
    public final PyDict loaded = new PyDict();

    private final Vm vm;
    private final Map<String, Consumer<ModuleBuilder>> natives = new HashMap<>();
    private final Map<String, PyStr> literals = new HashMap<>();
    private final Set<Object> running = new HashSet<>();
    private @Nullable Namespace builtins;
    private @Nullable Object standardImport;

    Modules(Vm vm) {
        this.vm = vm;
    }

    void define(String name, Consumer<ModuleBuilder> declare) {
        natives.put(name, declare);
    }

    /** Whether a module of this name is written in Java. */
    boolean isNative(String name) {
        return natives.containsKey(name);
    }

    /** The globals of the {@code builtins} module. */
    public Namespace builtins() {
        Namespace names = builtins;
        if (names == null) {
            names = ((PyModule) load("builtins")).globals;
            builtins = names;
            standardImport = names.get("__import__");
        }
        return names;
    }

    /** Whether {@code builtins.__import__} is still ours. */
    public boolean importsPlainly() {
        return builtins().get("__import__") == standardImport;
    }

    /** A built-in name's value, or null. */
    public @Nullable Object builtIn(String name) {
        Object value = builtins().get(name);
        String module = value == null ? BUILT_INS_IN_PYTHON.get(name) : null;
        return module == null ? value : vm.getAttr(load(module), name);
    }

    /** This VM's one str for a literal, so that dicts find such keys by identity. */
    public PyStr intern(String text) {
        return literals.computeIfAbsent(text, PyStr::of);
    }

    PyModule run(CompiledModule code) {
        return run(code.name(), code);
    }

    private PyModule run(String name, CompiledModule code) {
        PyModule module = new PyModule(name);
        module.globals.put(
                "__package__", name.equals("__main__") ? Py.NONE : PyStr.of(code.isPackage() ? name : parent(name)));
        if (name.equals("__main__")) {
            module.globals.put("__annotations__", new PyDict());
            module.globals.put("__builtins__", load("builtins"));
        }
        module.globals.put("__file__", PyStr.of(code.fileName()));
        if (code.isPackage()) {
            module.globals.put("__path__", PyList.of(PyStr.of(name)));
        }
        loaded.put(name, module);
        running.add(module);
        try {
            vm.executor.execute(module, code);
        } catch (PyError error) {
            loaded.remove(name);
            throw error;
        } finally {
            running.remove(module);
        }
        return module;
    }

    /** Imports a module by its full dotted name, and the packages above it. */
    public Object load(String name) {
        Object module = find(name);
        if (module == null || module == Py.NONE) {
            String parent = parent(name);
            boolean inPlainModule = !parent.isEmpty() && vm.findAttr(load(parent), "__path__") == null;
            PyError error = Errors.of(
                    Errors.MODULE_NOT_FOUND_ERROR,
                    "No module named '" + name + "'" + (inPlainModule ? "; '" + parent + "' is not a package" : ""));
            error.exception.setDetail("name", PyStr.of(name));
            throw error;
        }
        return module;
    }

    private @Nullable Object find(String name) {
        String parentName = parent(name);
        Object parent = loaded.get(name) != null || parentName.isEmpty() ? null : loadParent(parentName);
        Object module = loaded.get(name);
        if (module != null) {
            return module;
        }
        Consumer<ModuleBuilder> declare = natives.get(name);
        if (declare != null) {
            PyModule made = new PyModule(name);
            loaded.put(name, made);
            declare.accept(new ModuleBuilder(vm, made));
        } else {
            CompiledModule code = vm.host.findModule(name);
            if (code == null) {
                return null;
            }
            run(name, code);
        }
        // A module may have put something else in its place.
        module = loaded.get(name);
        if (parent != null && module != null) {
            vm.setAttr(parent, name.substring(parentName.length() + 1), module);
        }
        return module;
    }

    private Object loadParent(String name) {
        vm.enter();
        try {
            return load(name);
        } finally {
            vm.leave();
        }
    }

    /** Imports a name that follows some dots, for the module with these globals. */
    public Object loadRelative(PyDict globals, String name, int level) {
        String base = globals.get("__package__") instanceof PyStr text ? text.value() : "";
        if (base.isEmpty()) {
            throw Errors.of(Errors.IMPORT_ERROR, "attempted relative import with no known parent package");
        }
        for (int i = 1; i < level; i++) {
            base = parent(base);
            if (base.isEmpty()) {
                throw Errors.of(Errors.IMPORT_ERROR, "attempted relative import beyond top-level package");
            }
        }
        return load(name.isEmpty() ? base : base + "." + name);
    }

    /** {@code from module import name}. */
    public Object member(Object module, String name) {
        Object value = vm.findAttr(module, name);
        String moduleName = vm.findAttr(module, "__name__") instanceof PyStr text ? text.value() : "?";
        if (value == null) {
            String full = moduleName + "." + name;
            value = vm.findAttr(module, "__path__") != null ? find(full) : loaded.get(full);
        }
        if (value != null) {
            return value;
        }
        String source = running.contains(module)
                ? "partially initialized module '" + moduleName + "' (most likely due to a circular import)"
                : "'" + moduleName + "'";
        PyError error = Errors.of(
                Errors.IMPORT_ERROR,
                "cannot import name '" + name + "' from " + source + " ("
                        + (vm.findAttr(module, "__file__") instanceof PyStr file ? file.value() : "unknown location")
                        + ")");
        error.exception.setDetail("name", PyStr.of(moduleName));
        error.exception.setDetail("member", PyStr.of(name));
        error.exception.setDetail("obj", module);
        throw error;
    }

    /** {@code from module import *}. */
    public void copyPublicNames(Object module, PyDict globals) {
        Object listed = vm.findAttr(module, "__all__");
        for (Object item : vm.toArray(listed != null ? listed : vm.getAttr(module, "__dict__"))) {
            String name = Attributes.name(item);
            if (listed != null || !name.startsWith("_")) {
                globals.put(
                        name,
                        vm.findAttr(module, "__path__") != null ? member(module, name) : vm.getAttr(module, name));
            }
        }
    }

    private static String parent(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
