package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.MappingProxy;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyMemoryView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ops of {@code match}. */
final class Matching {
    private Matching() {}

    static boolean matches(Vm vm, Op op) {
        Object subject = op.b.get();
        Instruction instruction = op.instruction;
        if (instruction.opcode() == Opcode.MATCH_SEQUENCE) {
            if (!(subject instanceof PySequence
                    || subject instanceof PyRange
                    || subject instanceof PyMemoryView
                    || isRegistered(subject, "sequence"))) {
                return false;
            }
            return instruction.d() == 1
                    ? instruction.c() == 0 || vm.length(subject) >= instruction.c()
                    : vm.length(subject) == instruction.c();
        }
        PyList parts = instruction.opcode() == Opcode.MATCH_MAPPING
                ? mappingValues(vm, subject, op.values())
                : attributes(vm, subject, op);
        if (parts != null) {
            op.c.setReference(PyTuple.of(parts.toArray()));
        }
        return parts != null;
    }

    static PyDict rest(Vm vm, Op op) {
        PyDict rest = new PyDict();
        rest.putAll(vm, op.b.get());
        for (Object key : op.values()) {
            rest.remove(vm, key);
        }
        return rest;
    }

    /** Whether {@code collections.abc} has marked the subject's class. */
    private static boolean isRegistered(Object subject, String kind) {
        return PyType.of(subject).lookup("__match_kind__") instanceof PyStr mark
                && mark.value().equals(kind);
    }

    private static @Nullable PyList mappingValues(Vm vm, Object subject, Object[] keys) {
        if (!(subject instanceof PyDict || subject instanceof MappingProxy || isRegistered(subject, "mapping"))
                || (keys.length > 0 && vm.length(subject) < keys.length)) {
            return null;
        }
        PyList values = new PyList();
        PySet seen = new PySet(PySet.TYPE);
        Object absent = new PyObject(PyType.OBJECT);
        for (Object key : keys) {
            if (seen.contains(vm, key)) {
                throw Errors.value("mapping pattern checks duplicate key (" + vm.repr(key) + ")");
            }
            seen.add(vm, key);
            Object value = vm.callMethod(subject, "get", key, absent);
            if (value == absent) {
                return null;
            }
            values.add(value);
        }
        return values;
    }

    private static @Nullable PyList attributes(Vm vm, Object subject, Op op) {
        if (!(op.list[0].get() instanceof PyType type)) {
            throw Errors.type("called match pattern must be a class");
        }
        if (!vm.isInstance(subject, type)) {
            return null;
        }
        int positional = op.instruction.d();
        PyList values = new PyList();
        PyList names = new PyList();
        if (positional > 0) {
            Object declared = vm.findAttr(type, "__match_args__");
            if (declared != null && PyType.of(declared) != PyTuple.TYPE) {
                throw Errors.type(type.name() + ".__match_args__ must be a tuple (got " + Py.typeName(declared) + ")");
            }
            int allowed = declared instanceof PyTuple tuple ? tuple.size() : matchesItself(type) ? 1 : 0;
            if (positional > allowed) {
                throw Errors.type(type.name() + "() accepts " + allowed + " positional sub-pattern"
                        + (allowed == 1 ? "" : "s") + " (" + positional + " given)");
            }
            if (declared == null) {
                values.add(subject);
            } else {
                names.extend(vm, vm.getItem(declared, new PySlice(0, positional, Py.NONE)));
            }
        }
        names.extend(vm, PyTuple.of(Operand.values(op.operands.next, op.count - 1)));
        Set<String> seen = new HashSet<>();
        for (Object item : names.toArray()) {
            if (!(item instanceof PyStr name)) {
                throw Errors.type("__match_args__ elements must be strings (got " + Py.typeName(item) + ")");
            }
            if (!seen.add(name.value())) {
                throw Errors.type(type.name() + "() got multiple sub-patterns for attribute " + vm.repr(name));
            }
            Object value = vm.findAttr(subject, Attributes.name(name));
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values;
    }

    private static boolean matchesItself(PyType type) {
        return List.of("bool", "bytearray", "bytes", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple")
                .contains(type.nativeBase().name());
    }
}
