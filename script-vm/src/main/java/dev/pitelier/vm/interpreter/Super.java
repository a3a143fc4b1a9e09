package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.Descriptors;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** Python's {@code super}. */
public final class Super extends PyObject {
    public static final PyType TYPE = PyType.define("super", Super::declare);

    private PyType after = PyType.OBJECT;
    private Object instance = Py.NONE;

    /** The class whose order is searched, or null if this is unbound. */
    private @Nullable PyType start;

    private Super(PyType type) {
        super(type);
    }

    /** {@code super()} in the innermost frame. */
    static Super ofCaller(Vm vm) {
        return new Super(TYPE).bindToCaller(vm);
    }

    private Super bindToCaller(Vm vm) {
        Frame frame = Interpreter.of(vm).current;
        if (frame == null
                || frame.routine.code.parameters().positional() == 0
                || frame.routine.code.kind() == Code.Kind.CLASS) {
            throw Errors.runtime("super(): no arguments");
        }
        Object self = frame.variable(0);
        if (self == null) {
            throw Errors.runtime("super(): arg[0] deleted");
        }
        int register = frame.routine.classRegister;
        if (register < 0) {
            throw Errors.runtime("super(): __class__ cell not found");
        }
        Object owner = ((Cell) frame.registers()[register].ref).slot.getOrNull();
        if (!(owner instanceof PyType type)) {
            throw Errors.runtime(
                    owner == null
                            ? "super(): empty __class__ cell"
                            : "super(): __class__ is not a type (" + Py.typeName(owner) + ")");
        }
        return bind(vm, type, self);
    }

    private Super bind(Vm vm, PyType type, Object self) {
        if (self == Py.NONE) {
            start = null;
        } else if (self instanceof PyType subclass && subclass.isSubtypeOf(type)) {
            start = subclass;
        } else if (type.isInstance(self)) {
            start = PyType.of(self);
        } else if (vm.findAttr(self, "__class__") instanceof PyType claimed && claimed.isSubtypeOf(type)) {
            start = claimed;
        } else {
            throw Errors.type("super(type, obj): obj must be an instance or subtype of type");
        }
        after = type;
        instance = self;
        return this;
    }

    /** Does {@link Opcode#LOAD_METHOD} if it finds a plain method of an instance, and says whether it did. */
    boolean loadMethod(Interpreter interpreter, Op op) {
        PyType type = start;
        if (type == null || instance == type || shape.isHeap) {
            return false;
        }
        if (op.plainClass != type || op.superOf != after) {
            int position = type.mro().indexOf(after);
            interpreter.remember(op);
            op.plainClass = type;
            op.superOf = after;
            op.inherited = position >= 0
                            && type.lookupFrom(position + 1, op.name) instanceof PyObject method
                            && method.bindsSelf()
                    ? method
                    : null;
        }
        if (op.inherited == null) {
            return false;
        }
        op.a.setReference(op.inherited);
        op.c.set(instance);
        return true;
    }

    /** The attribute from the rest of the order, bound, or null. */
    @Nullable
    Object find(Vm vm, String name) {
        PyType type = start;
        if (type == null || name.equals("__class__")) {
            return null;
        }
        int position = type.mro().indexOf(after);
        Object member = position < 0 ? null : type.lookupFrom(position + 1, name);
        return member == null ? null : Descriptors.bind(vm, member, instance == type ? null : instance, type);
    }

    private static void declare(TypeBuilder<Super> t) {
        t.allocator(Super::new);
        t.initializer("type=, object=, /", (vm, self, a) -> {
            if (!a.has(0)) {
                self.bindToCaller(vm);
            } else if (a.get(0) instanceof PyType type) {
                self.bind(vm, type, a.get(1));
            } else {
                throw Errors.type("super() argument 1 must be a type, not " + Py.typeName(a.get(0)));
            }
        });
        t.def1("__getattribute__", (vm, self, key) -> {
            String name = Attributes.name(key);
            Object value = self.find(vm, name);
            value = value != null ? value : Attributes.lookUp(vm, self, name);
            if (value == null) {
                throw Attributes.missing(self, name);
            }
            return value;
        });
        t.def(
                "__get__(instance, owner=, /)",
                (vm, self, a) -> a.given(0) && self.start == null ? vm.call(self.type(), self.after, a.get(0)) : self);
        t.property("__thisclass__", (vm, self) -> self.after);
        t.property("__self__", (vm, self) -> self.instance);
        t.property("__self_class__", (vm, self) -> Py.orNone(self.start));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<super: <class '" + self.after.name() + "'>, "
                        + (self.start == null ? "NULL" : "<" + self.start.name() + " object>") + ">"));
    }
}
