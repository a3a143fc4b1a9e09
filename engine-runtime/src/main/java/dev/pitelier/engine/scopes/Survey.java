package dev.pitelier.engine.scopes;

import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.GenericAlias;
import dev.pitelier.vm.object.MappingProxy;
import dev.pitelier.vm.object.MethodWrapper;
import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Property;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.SlotMember;
import dev.pitelier.vm.object.UnionType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds all that a script could change in freshly loaded modules. It gives up on any object that it does not know. */
final class Survey {
    /** Each is compared after every use of a scope. Past this many, that takes longer than cold code does. */
    private static final int MAX_WATCHED = 1000;

    private final Vm vm;
    private final Set<Object> library = identitySet();
    private final Set<Object> found = identitySet();
    private final ArrayDeque<PyObject> queue = new ArrayDeque<>();
    private final List<Part> parts = new ArrayList<>();
    private int watched;

    private Survey(Vm vm) {
        this.vm = vm;
    }

    /** Null if the modules cannot be shared. */
    static @Nullable SharedLoad of(Vm vm, PyDict modules, Map<String, CompiledModule> code) {
        Survey survey = new Survey(vm);
        for (String name : vm.modules.loaded.stringKeys()) {
            if (modules.get(name) == null && vm.modules.loaded.get(name) instanceof PyModule module) {
                survey.library.add(module);
                Collections.addAll(survey.library, Part.entries(module.globals));
            }
        }
        for (String name : modules.stringKeys()) {
            if (redefines(Objects.requireNonNull(code.get(name)).code())) {
                return null;
            }
            survey.reach(Objects.requireNonNull(modules.get(name)));
        }
        while (!survey.queue.isEmpty()) {
            if (!survey.visit(survey.queue.remove()) || survey.watched > MAX_WATCHED) {
                return null;
            }
        }
        return new SharedLoad(modules, survey.parts.toArray(new Part[0]), survey.found);
    }

    /** Whether any of the objects is from a load, or may hide a way to one, as a lambda or a generator does. */
    static boolean mayReach(Object[] held, SharedLoad load) {
        for (Object object : held) {
            boolean isPlain = !(object instanceof PyObject value) || isConstant(value) || isData(value);
            if (!isPlain || load.objects().contains(object)) {
                return true;
            }
        }
        return false;
    }

    /** Whether code may set what no part watches, such as a function's {@code __defaults__}. */
    private static boolean redefines(Code code) {
        for (Instruction instruction : code.instructions()) {
            Opcode opcode = instruction.opcode();
            boolean writes = opcode == Opcode.STORE_ATTR || opcode == Opcode.DELETE_ATTR;
            if (writes || opcode == Opcode.LOAD_ATTR) {
                String name =
                        code.names().get(instruction.operand(opcode.operands().indexOf('n')));
                if (writes ? name.startsWith("__") : name.equals("__annotations__")) {
                    return true;
                }
            }
        }
        for (Constant constant : code.constants()) {
            if (constant instanceof Code inner && redefines(inner)) {
                return true;
            }
        }
        return false;
    }

    private void reach(Object value) {
        if (value instanceof PyObject object && !isConstant(object) && !library.contains(object) && found.add(object)) {
            queue.add(object);
        }
    }

    private void watch(Part part, Object... contents) {
        parts.add(part);
        watched += 1 + contents.length;
        for (Object value : contents) {
            reach(value);
        }
    }

    private void reachAttributes(PyObject object, String... names) {
        for (String name : names) {
            reach(vm.getAttr(object, name));
        }
    }

    /** False for an object of a kind that no part can stand for. */
    private boolean visit(PyObject object) {
        if (object instanceof PyType type) {
            watch(new Part.OfNames(type.ownMembers(), type), Part.entries(type.ownMembers()));
            type.mro().forEach(this::reach);
            reach(type.type());
            return true;
        }
        if (object.type().isHeap()) {
            watch(new Part.OfClass(object), object.type());
            for (PyType type : object.type().mro()) {
                for (Object member : Part.entries(type.ownMembers())) {
                    if (member instanceof SlotMember) {
                        return false;
                    }
                }
            }
        }
        if (object.type().hasDict()) {
            reach(object.dict());
        }
        return isData(object) ? visitData(object) : visitHolder(object);
    }

    private boolean visitData(PyObject object) {
        if (object instanceof Namespace globals) {
            watch(new Part.OfNames(globals, null), Part.entries(globals));
        } else if (object instanceof PyDict dict) {
            watch(new Part.OfDict(dict), Part.entries(dict));
        } else if (object instanceof PyList list) {
            watch(new Part.OfList(list), list.toArray());
        } else if (object instanceof Vec2 vector) {
            watch(new Part.OfVector(vector));
        } else if (object instanceof PyTuple tuple) {
            Arrays.asList(tuple.toArray()).forEach(this::reach);
        } else if (object instanceof PySet set) {
            List<Object> items = new ArrayList<>();
            for (int i = set.next(0); i >= 0; i = set.next(i + 1)) {
                items.add(set.keyAt(i));
            }
            watch(new Part.OfSet(set), items.toArray());
        }
        return true;
    }

    private boolean visitHolder(PyObject object) {
        switch (object) {
            case PyFunction function -> reachAttributes(function, "__defaults__", "__kwdefaults__", "__closure__");
            case Cell cell -> watch(new Part.OfCell(cell), Py.orNone(cell.slot.getOrNull()));
            case Property property -> reachAttributes(property, "fget", "fset", "fdel");
            case MethodWrapper wrapper -> reach(wrapper.function());
            case MappingProxy view -> reach(view.mapping());
            case BoundMethod method -> {
                reach(method.function);
                reach(method.self);
            }
            default -> {
                return object instanceof PyModule;
            }
        }
        return true;
    }

    /** Whether it holds nothing but its attributes and the items of a built-in container. */
    private static boolean isData(PyObject object) {
        PyType base = object.type().nativeBase();
        return base == PyType.OBJECT
                || base == PyDict.TYPE
                || object instanceof PySequence
                || object instanceof PySet
                || object instanceof Vec2
                || object instanceof PyNumber
                || object instanceof PyStr;
    }

    private static boolean isConstant(PyObject object) {
        if (object instanceof PyType type) {
            return !type.isHeap();
        }
        return !object.type().isHeap()
                && (object instanceof PyStr
                        || object instanceof PyBytes
                        || object instanceof PyRange
                        || object instanceof NativeFunction
                        || object instanceof NativeProperty
                        || object instanceof SlotMember
                        || object instanceof GenericAlias
                        || object instanceof UnionType
                        || object == Py.NONE
                        || object == Py.ELLIPSIS);
    }

    private static Set<Object> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
