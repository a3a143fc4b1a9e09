package dev.pitelier.engine.scripting;

import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One hot reload's map from old classes, functions and enum members to their successors, and the walk that applies it
 * to all that scripts hold. An object keeps its attributes and gains the new class.
 */
final class Migration {
    private static final int MAX_CLASS_NESTING = 8;

    private final Scripting scripting;
    private final IdentityHashMap<Object, Object> successors = new IdentityHashMap<>();
    private final ArrayDeque<PyObject> pending = new ArrayDeque<>();
    private IdentityHashMap<Object, Object> visited = new IdentityHashMap<>();
    private boolean finished;

    Migration(Scripting scripting) {
        this.scripting = scripting;
    }

    /** Pairs what a module held before it ran again with what it holds now. */
    void compare(PyModule module, PyDict before) {
        for (String name : before.stringKeys()) {
            Object old = before.get(name);
            Object now = module.globals.get(name);
            pair(old, now, module.name(), 0);
            if (old != null
                    && Handle.unwrap(old, ScriptSignal.class) != null
                    && Handle.unwrap(now, ScriptSignal.class) != null) {
                // A signal of the module keeps its handlers.
                successors.put(Objects.requireNonNull(now), old);
            }
        }
    }

    /** The value's successor, or the value itself. Until {@link #finish}, all that it holds is migrated too. */
    Object migrate(Object value) {
        Object result = successor(value, 0);
        while (!pending.isEmpty()) {
            update(pending.remove());
        }
        return result;
    }

    /** Ends the walk, and lets go of all that it met. */
    void finish() {
        finished = true;
        pending.clear();
        visited = new IdentityHashMap<>();
    }

    private void pair(@Nullable Object old, @Nullable Object now, String module, int depth) {
        if (old == null || now == null || old == now || successors.containsKey(old)) {
            return;
        }
        if (old instanceof PyFunction && now instanceof PyFunction) {
            successors.put(old, now);
        } else if (old instanceof PyType was
                && now instanceof PyType is
                && was.moduleName().equals(module)) {
            if (was.isHeap() && was.nativeBase() == is.nativeBase() && depth < MAX_CLASS_NESTING) {
                successors.put(was, is);
                pairMembers(was, is, module, depth);
            }
        }
    }

    private void pairMembers(PyType was, PyType is, String module, int depth) {
        for (String name : was.ownMembers().stringKeys()) {
            Object old = Objects.requireNonNull(was.ownMembers().get(name));
            Object now = is.ownMembers().get(name);
            if (now != null && PyType.of(old) == was && PyType.of(now) == is) {
                successors.put(old, now);
            } else {
                pair(old, now, module, depth + 1);
            }
        }
    }

    private Object successor(Object value, int depth) {
        if (!(value instanceof PyObject object) || value instanceof PyStr) {
            return successors.getOrDefault(value, value);
        }
        Object known = successors.get(value);
        if (known != null) {
            return known;
        }
        if (value instanceof BoundMethod method) {
            Object function = successors.getOrDefault(method.function, method.function);
            Object self = depth < MAX_CLASS_NESTING ? successor(method.self, depth + 1) : method.self;
            return function == method.function && self == method.self ? value : new BoundMethod(function, self);
        }
        if (value instanceof PyTuple tuple && !object.type().isHeap() && depth < MAX_CLASS_NESTING) {
            Object[] items = tuple.toArray();
            boolean changed = false;
            for (int i = 0; i < items.length; i++) {
                items[i] = successor(items[i], depth + 1);
                changed |= items[i] != tuple.get(i);
            }
            return changed ? PyTuple.of(items) : value;
        }
        boolean holds =
                object.type().isHeap() || value instanceof PyList || value instanceof PyDict || value instanceof PySet;
        if (holds && !finished && !(value instanceof PyType) && visited.put(value, value) == null) {
            pending.add(object);
        }
        return value;
    }

    private void update(PyObject object) {
        Script script = Script.of(object);
        if (script != null) {
            rebind(script);
        } else if (successors.get(object.type()) instanceof PyType type) {
            object.setType(type);
        }
        for (Script autoload : scripting.autoloads.scripts()) {
            if (autoload.object == object && script == null) {
                autoload.type = scripting.scriptClasses.of(object.type());
            }
        }
        for (String name : object.ownNames()) {
            Object value = Objects.requireNonNull(object.getOwn(name));
            Object now = successor(value, 0);
            if (now != value) {
                object.setOwn(name, now);
            }
            ScriptSignal signal = Handle.unwrap(value, ScriptSignal.class);
            ScriptSignal declared = Handle.unwrap(object.type().lookup(name), ScriptSignal.class);
            if (signal != null && declared != null) {
                signal.payload = declared.payload;
            }
        }
        updateItems(object);
    }

    private void rebind(Script script) {
        if (script.phase == Script.Phase.NEW) {
            return;
        }
        PyType written = (PyType) successors.getOrDefault(script.type.written, script.type.written);
        NodeLink.forget(script.object);
        ScriptClasses classes = scripting.scriptClasses;
        if (script.object instanceof NodeObject object) {
            scripting.nodeScripts.become(script, classes.fitted(written, object.node.type()));
            for (Script component : object.components) {
                successor(component.object, 0);
            }
        } else {
            scripting.nodeScripts.become(script, classes.of(written));
        }
    }

    private void updateItems(PyObject container) {
        Vm vm = scripting.vm;
        if (container instanceof PyList list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, successor(list.get(i), 0));
            }
        } else if (container instanceof PySet set && container.type() == PySet.TYPE) {
            for (Object item : vm.toArray(set)) {
                Object now = successor(item, 0);
                if (now != item) {
                    set.remove(vm, item);
                    set.add(vm, now);
                }
            }
        } else if (container instanceof PyDict dict) {
            updateEntries(dict);
        }
    }

    /** A changed key means filling the dict afresh, so that its order stays. */
    private void updateEntries(PyDict dict) {
        PyDict old = dict.copy();
        boolean refill = false;
        for (int i = old.next(0); i >= 0; i = old.next(i + 1)) {
            refill |= successor(old.keyAt(i), 0) != old.keyAt(i);
        }
        if (refill) {
            dict.clear();
        }
        for (int i = old.next(0); i >= 0; i = old.next(i + 1)) {
            Object value = old.valueAt(i);
            Object now = successor(value, 0);
            if (refill || now != value) {
                dict.put(scripting.vm, successor(old.keyAt(i), 0), now);
            }
        }
    }
}
