package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Getting, setting and listing attributes, in full. The interpreter's inline caches are shortcuts past this. */
public final class Attributes {
    private Attributes() {}

    /** The characters of an attribute's name, which must be a str. */
    public static String name(Object name) {
        if (name instanceof PyStr text && !Shape.isHidden(text.value())) {
            return text.value();
        }
        throw Errors.type("attribute name must be string, not '" + Py.typeName(name) + "'");
    }

    /** Whether instances of a type use {@code object}'s version of a hook, such as {@code __setattr__}. */
    public static boolean inherits(PyType type, String hook) {
        return type.lookup(hook) instanceof NativeFunction function && function.owner == PyType.OBJECT;
    }

    public static Object get(Vm vm, Object target, String name) {
        Object value = search(vm, target, name);
        if (value == null) {
            throw missing(target, name);
        }
        return value;
    }

    static @Nullable Object find(Vm vm, Object target, String name) {
        try {
            return search(vm, target, name);
        } catch (PyError error) {
            error.rethrowUnless(Errors.ATTRIBUTE_ERROR);
            return null;
        }
    }

    private static @Nullable Object search(Vm vm, Object target, String name) {
        PyType type = PyType.of(target);
        Object fallback = type.lookup("__getattr__");
        try {
            Object hook = Objects.requireNonNull(type.lookup("__getattribute__"));
            PyType owner = hook instanceof NativeFunction function ? function.owner : null;
            Object value = owner == PyType.OBJECT || owner == PyType.TYPE
                    ? lookUp(vm, target, name)
                    : vm.callHook(hook, target, PyStr.of(name));
            if (value != null || fallback == null) {
                return value;
            }
        } catch (PyError error) {
            if (fallback == null || !error.is(Errors.ATTRIBUTE_ERROR)) {
                throw error;
            }
        }
        return vm.callHook(fallback, target, PyStr.of(name));
    }

    /** The standard search: data descriptors, then the object's own attributes, then the rest of its class. */
    public static @Nullable Object lookUp(Vm vm, Object target, String name) {
        PyType type = PyType.of(target);
        Object member = type.lookup(name);
        if (member == null || !Descriptors.isData(member) || PyType.of(member).lookup("__get__") == null) {
            if (target instanceof PyType targetType) {
                Object inherited = targetType.lookup(name);
                if (inherited != null) {
                    return Descriptors.bind(vm, inherited, null, targetType);
                }
            } else if (target instanceof PyObject object) {
                Object own = object.getOwn(name);
                if (own != null) {
                    return own;
                }
            }
        }
        return member == null ? null : Descriptors.bind(vm, member, target, type);
    }

    /** Sets an attribute, or deletes it for null. */
    public static void set(Vm vm, Object target, String name, @Nullable Object value) {
        String hook = value == null ? "__delattr__" : "__setattr__";
        if (inherits(PyType.of(target), hook)) {
            assign(vm, target, name, value);
        } else if (value == null) {
            Hooks.tryCall(vm, target, hook, PyStr.of(name));
        } else {
            Hooks.tryCall(vm, target, hook, PyStr.of(name), value);
        }
    }

    /** The standard assignment, or deletion for null: {@code object.__setattr__}. */
    public static void assign(Vm vm, Object target, String name, @Nullable Object value) {
        if (target instanceof PyType type && !type.isHeap()) {
            throw Errors.type("cannot set '" + name + "' attribute of immutable type '" + type.name() + "'");
        }
        Object member = PyType.of(target).lookup(name);
        if (member != null && Descriptors.isData(member)) {
            Object result = value == null
                    ? Hooks.tryCall(vm, member, "__delete__", target)
                    : Hooks.tryCall(vm, member, "__set__", target, value);
            if (result == null) {
                throw Errors.attribute(value == null ? "__delete__" : "__set__");
            }
        } else if (target instanceof PyType type) {
            if (value == null && type.ownMembers().get(name) == null) {
                throw missing(target, name);
            }
            type.setMember(vm, name, value);
            if (name.equals("__abstractmethods__")) {
                type.isAbstract = value != null && vm.truth(value);
            }
        } else if (!(target instanceof PyObject object) || !object.type().hasDict() || object.isShared()) {
            throw member == null
                    ? missing(target, name)
                    : Errors.attribute("'" + Py.typeName(target) + "' object attribute '" + name + "' is read-only");
        } else if (value != null) {
            object.setOwn(name, value);
        } else if (!object.removeOwn(name)) {
            throw missing(target, name);
        }
    }

    /** The AttributeError for a name, which remembers the object so that a traceback can suggest a near name. */
    public static PyError missing(Object target, String name) {
        String subject = target instanceof PyType type
                ? "type object '" + type.name() + "'"
                : target instanceof PyModule module
                        ? "module '" + module.name() + "'"
                        : "'" + Py.typeName(target) + "' object";
        PyError error = Errors.attribute(subject + " has no attribute '" + name + "'");
        error.exception.setDetail("name", PyStr.of(name));
        error.exception.setDetail("obj", target);
        return error;
    }

    /** The names that the standard search can find on a value, sorted. */
    public static List<String> names(Object target) {
        Set<String> names = new HashSet<>();
        if (target instanceof PyObject object) {
            names.addAll(object.ownNames());
        }
        if (!(target instanceof PyModule)) {
            for (PyType type : (target instanceof PyType own ? own : PyType.of(target)).mro()) {
                names.addAll(type.ownMembers().stringKeys());
            }
        }
        List<String> sorted = new ArrayList<>(names);
        Collections.sort(sorted);
        return sorted;
    }
}
