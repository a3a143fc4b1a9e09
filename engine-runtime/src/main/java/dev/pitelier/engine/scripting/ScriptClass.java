package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyType;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the engine has worked out about one Python class: its hooks and its exported fields. */
final class ScriptClass {
    /** A class whose hooks run elsewhere has this dict of the functions that pass each one on. */
    private static final String RELAYS = "__pite_relays__";

    final PyType type;

    /** The class as its author wrote it, before it was fitted to a node's type. */
    final PyType written;

    /** Whether a hook of it ran away, so that none of its instances runs until it is edited. */
    boolean halted;

    /** Properties that the class expects and the node lacks. They are ordinary attributes, as in Pite. */
    Map<String, Value> looseProperties = Map.of();

    /** The values that class attributes give to built-in properties. */
    Map<Property, Value> defaults = Map.of();

    private final Scripting scripting;
    private final List<String> exports;
    private final @Nullable Object[] functions;
    private final Set<String> warned = new HashSet<>();
    private int epoch = -1;

    ScriptClass(Scripting scripting, PyType type, PyType written) {
        this.scripting = scripting;
        this.type = type;
        this.written = written;
        SignalMethods.adoptAnnotations(scripting, type);
        exports = Export.namesIn(type);
        exports.removeIf(name -> type.lookup(name) instanceof NativeProperty);
        functions = new Object[scripting.hooks.all().size()];
    }

    /** The class's own version of the hook with this number, or null. */
    @Nullable
    Object function(int hook) {
        if (epoch != Interpreter.of(scripting.vm).classChanges()) {
            findFunctions();
        }
        return functions[hook];
    }

    @Nullable
    Hook hookNamed(String name) {
        for (Hook hook : scripting.hooks.all()) {
            if (hook.name().equals(name)) {
                return hook;
            }
        }
        return null;
    }

    /** Gives a new node the class's defaults, wherever its scene left the type's. */
    void applyDefaults(Node node) {
        for (Map.Entry<Property, Value> entry : defaults.entrySet()) {
            if (node.get(entry.getKey()).equals(node.type().defaultOf(entry.getKey()))) {
                node.set(entry.getKey(), entry.getValue());
            }
        }
    }

    /** Gives an instance the attributes that it has before {@code __init__}, or that an edit brought. */
    void equip(Script script) {
        for (Map.Entry<String, Value> property : looseProperties.entrySet()) {
            if (script.object.getOwn(property.getKey()) == null) {
                script.object.setOwn(property.getKey(), Values.fromValue(property.getValue()));
            }
        }
        if (!exports.isEmpty()) {
            Export.initialize(scripting, script, exports);
        }
    }

    private void findFunctions() {
        epoch = Interpreter.of(scripting.vm).classChanges();
        for (int i = 0; i < functions.length; i++) {
            Hook hook = scripting.hooks.all().get(i);
            Object function = type.lookup(hook.name());
            boolean defined = function != null && function != Py.NONE && !(function instanceof NativeFunction);
            if (type.lookup(RELAYS) instanceof PyDict relays) {
                boolean needed = defined
                        || hook.name().equals(ScriptingPlugin.EXIT_TREE.name())
                        || hook.name().equals(ScriptingPlugin.READY.name());
                functions[i] = needed ? relays.get(hook.name()) : null;
            } else {
                functions[i] = defined && isKnownToProject(hook) ? function : null;
            }
        }
    }

    /** An older script may have a method of its own that has a newer hook's name. */
    private boolean isKnownToProject(Hook hook) {
        int level = scripting.hooks.levelOf(hook);
        if (level <= scripting.apiLevel() || Components.isComponentClass(scripting, type)) {
            return true;
        }
        if (warned.add(hook.name())) {
            scripting.console.warn(
                    "",
                    type.name() + "." + hook.name() + " is not called, because that hook is newer than this project. To"
                            + " use it, set pitelier_api = " + level + " under [project] in pite.toml.");
        }
        return false;
    }
}
