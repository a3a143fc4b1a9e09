package dev.pitelier.engine.scripting;

import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the class that a scene names, and fits it to the node that it drives. */
final class ScriptClasses {
    /** Every hot reload so far, for the callables that catch up when they are next used. */
    final List<Migration> migrations = new ArrayList<>();

    private record Fit(PyType written, @Nullable NodeType nodeType) {}

    private final Scripting scripting;
    private final Map<Fit, ScriptClass> classes = new HashMap<>();
    private final Set<PyType> halted = new HashSet<>();
    private final Map<String, PyError> failedImports = new HashMap<>();

    ScriptClasses(Scripting scripting) {
        this.scripting = scripting;
    }

    /** Imports a script, and gives the class that is named or else its only subclass of the base. */
    PyType load(ScriptRef source, PyType base) {
        String moduleName = scripting.modules.nameOf(source.path());
        if (moduleName == null) {
            throw Errors.of(
                    Errors.IMPORT_ERROR,
                    "There is no script " + source.path() + ", or it has a mistake that `pitelier check` names."
                            + Spelling.suggestion(
                                    source.path(),
                                    scripting.content.pack().modules().keySet()));
        }
        PyModule module = importOnce(moduleName);
        String name = source.className();
        String kind = base == scripting.nodeClasses.base ? "Node2D" : base.name();
        if (name.isEmpty()) {
            return onlyClass(source, module, base, kind);
        }
        if (!(module.globals.get(name) instanceof PyType type)) {
            List<String> names = new ArrayList<>();
            for (PyType defined : definedIn(module, base)) {
                names.add(defined.name());
            }
            throw Errors.of(
                    Errors.IMPORT_ERROR,
                    source.path() + " has no class " + name + "." + Spelling.suggestion(name, names));
        }
        // A node may be driven by a class that extends nothing, since it is mixed with the node's own.
        boolean mixable = base == scripting.nodeClasses.base && type.isHeap() && type.nativeBase() == PyType.OBJECT;
        if (!type.isSubtypeOf(base) && !mixable) {
            throw Errors.type(
                    name + " is the wrong kind of class. Declare it as: class " + name + "(pite." + kind + "):");
        }
        return type;
    }

    /** A module that failed is not run again for each of its nodes, which for a runaway would take ten seconds each. */
    private PyModule importOnce(String name) {
        PyError earlier = failedImports.get(name);
        if (earlier != null) {
            throw earlier;
        }
        try {
            if (scripting.vm.importModule(name) instanceof PyModule module) {
                return module;
            }
            throw Errors.type(name + " has put something else in its place in sys.modules.");
        } catch (PyError failure) {
            failedImports.put(name, failure);
            throw failure;
        }
    }

    /** A class that needs no fitting: a component's or an autoload's. */
    ScriptClass of(PyType type) {
        ScriptClass known = classes.get(new Fit(type, null));
        return known != null ? known : remember(new Fit(type, null), new ScriptClass(scripting, type, type));
    }

    /** The class of a node without a script of its own. */
    ScriptClass plain(NodeType nodeType) {
        return of(scripting.nodeClasses.of(nodeType));
    }

    /** The class itself if it was written for this type, and otherwise a subclass that has the type's members too. */
    ScriptClass fitted(PyType written, NodeType nodeType) {
        Fit fit = new Fit(written, nodeType);
        ScriptClass known = classes.get(fit);
        if (known != null) {
            return known;
        }
        List<Object> bases = new ArrayList<>(List.of(written));
        for (NodeType above = nodeType; above != null; above = above.parent()) {
            ScriptRef behaviour = scriptOf(above);
            if (behaviour != null) {
                addBase(bases, load(behaviour, scripting.nodeClasses.base));
            }
        }
        addBase(bases, scripting.nodeClasses.of(nodeType));
        PyDict members = new PyDict();
        Map<String, Value> loose = looseProperties(written, nodeType, members);
        Map<Property, Value> defaults = classDefaults(written, nodeType, members);
        PyType type = bases.size() == 1 && members.size() == 0
                ? (PyType) bases.get(0)
                : scripting.nodeClasses.derive(written.name(), written.moduleName(), members, bases.toArray());
        ScriptClass made = new ScriptClass(scripting, type, written);
        made.looseProperties = loose;
        made.defaults = defaults;
        return remember(fit, made);
    }

    /** Whether a project's plugin gives nodes of this type a script. */
    boolean hasBehaviour(NodeType type) {
        NodeType parent = type.parent();
        return scriptOf(type) != null || (parent != null && hasBehaviour(parent));
    }

    /** Stops every instance of a class, those yet to be made too. */
    void halt(ScriptClass runaway) {
        if (runaway.written.moduleName().equals("pite")) {
            // It ran away while loading, before it had a class of its own.
            return;
        }
        halted.add(runaway.written);
        for (ScriptClass each : classes.values()) {
            each.halted |= each.written == runaway.written;
        }
    }

    /** After a hot reload: lets runaways try again, and fits classes afresh. */
    void reset() {
        halted.clear();
        failedImports.clear();
        for (ScriptClass each : classes.values()) {
            each.halted = false;
        }
        classes.clear();
    }

    private ScriptClass remember(Fit fit, ScriptClass made) {
        made.halted = halted.contains(made.written);
        classes.put(fit, made);
        return made;
    }

    private static void addBase(List<Object> bases, PyType added) {
        for (Object base : bases) {
            if (((PyType) base).isSubtypeOf(added)) {
                return;
            }
        }
        bases.removeIf(base -> added.isSubtypeOf((PyType) base));
        bases.add(added);
    }

    /** Hides each property that the class's node type has and the node's lacks, or has in another place. */
    private Map<String, Value> looseProperties(PyType written, NodeType actual, PyDict members) {
        Map<String, Value> loose = new LinkedHashMap<>();
        for (NodeType expected : scripting.nodeClasses.typesOf(written)) {
            for (Property property : expected.ownProperties()) {
                String name = property.name();
                if (actual.has(property) || !(written.lookup(name) instanceof NativeProperty)) {
                    continue;
                }
                Object own = scripting.nodeClasses.of(actual).lookup(name);
                members.put(name, Py.orNone(own));
                if (own == null) {
                    loose.put(name, expected.defaultOf(property));
                }
            }
        }
        return loose;
    }

    /** A class attribute such as {@code velocity = (0, 0)} would hide the property. It is its default instead. */
    private Map<Property, Value> classDefaults(PyType written, NodeType actual, PyDict members) {
        Map<Property, Value> defaults = new LinkedHashMap<>();
        for (Property property : actual.properties()) {
            Object given = written.lookup(property.name());
            Value value = given == null ? null : Values.toValue(given, property.type());
            boolean allowed = property.choices().isEmpty()
                    || (value instanceof Value.Text text && property.choices().contains(text.value()));
            if (value != null && allowed && !property.isReadOnly() && scripting.nodeClasses.sees(actual, property)) {
                members.put(
                        property.name(),
                        Py.orNone(scripting.nodeClasses.of(actual).lookup(property.name())));
                defaults.put(property, value);
            }
        }
        return defaults;
    }

    private @Nullable ScriptRef scriptOf(NodeType type) {
        List<PluginData> plugins = scripting.content.pack().plugins();
        for (int i = 0; plugins != null && i < plugins.size(); i++) {
            for (PluginData.TypeData data : plugins.get(i).nodeTypes()) {
                if (data.name().equals(type.name())) {
                    return data.script();
                }
            }
        }
        return null;
    }

    /** A base class that the script's own class extends does not count. */
    private static PyType onlyClass(ScriptRef source, PyModule module, PyType base, String kind) {
        List<PyType> found = definedIn(module, base);
        for (PyType type : List.copyOf(found)) {
            found.removeIf(other -> other != type && type.isSubtypeOf(other));
        }
        if (found.size() != 1) {
            throw Errors.of(
                    Errors.IMPORT_ERROR,
                    found.isEmpty()
                            ? source.path() + " has no class to run. Add one, such as: class Thing(pite." + kind + "):"
                            : source.path() + " has several classes. Name one with class = \"…\" in the scene.");
        }
        return found.get(0);
    }

    private static List<PyType> definedIn(PyModule module, PyType base) {
        List<PyType> found = new ArrayList<>();
        for (String name : module.globals.stringKeys()) {
            if (module.globals.get(name) instanceof PyType type
                    && type.isSubtypeOf(base)
                    && type.moduleName().equals(module.name())
                    && !found.contains(type)) {
                found.add(type);
            }
        }
        return found;
    }
}
