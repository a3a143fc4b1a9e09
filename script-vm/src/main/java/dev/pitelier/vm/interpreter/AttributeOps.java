package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Descriptors;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;

/** The attribute ops, by way of their inline caches. Each gives the op to run next, which may be a property's first. */
final class AttributeOps {
    private AttributeOps() {}

    static Op load(Interpreter interpreter, Op op) {
        Object target = op.b.get();
        if (!(target instanceof PyObject object)) {
            op.a.set(Attributes.get(interpreter.vm, target, op.name));
            return op.next;
        }
        AttributeCache cache = AttributeCache.of(interpreter, op, object);
        if (cache.kind == AttributeCache.FIELD) {
            object.load(cache.position, op.a);
            return op.next;
        }
        if (cache.kind == AttributeCache.PROPERTY) {
            interpreter.budget.charge(1);
            Frame frame = interpreter.push(cache.function, Frame.TO_CALLER);
            frame.routine.firstRegister.setReference(object);
            return frame.at;
        }
        load(interpreter.vm, op, object, cache);
        return op.next;
    }

    private static void load(Vm vm, Op op, PyObject object, AttributeCache cache) {
        Object value = null;
        switch (cache.kind) {
            case AttributeCache.FIELD -> {
                object.load(cache.position, op.a);
                return;
            }
            case AttributeCache.NATIVE_PROPERTY -> {
                NativeProperty property = cache.property;
                if (property.floatGetter != null) {
                    op.a.setFloat(property.floatGetter.applyAsDouble(object));
                    return;
                }
                value = property.getter.call(vm, object);
            }
            case AttributeCache.MODULE -> {
                if (cache.global.tag != Slot.UNBOUND) {
                    op.a.copy(cache.global);
                    return;
                }
            }
            case AttributeCache.METHOD -> value = new BoundMethod(cache.member, object);
            case AttributeCache.CLASS_VALUE -> value = object.type().lookup(op.name);
            case AttributeCache.THROUGH_CLASS -> {
                Object member = ((PyType) object).lookup(op.name);
                value = member == null ? null : Descriptors.bind(vm, member, null, (PyType) object);
            }
            default -> {}
        }
        op.a.set(value != null ? value : Attributes.get(vm, object, op.name));
    }

    static Op loadMethod(Interpreter interpreter, Op op) {
        Object target = op.b.get();
        if (target instanceof Super parent && parent.loadMethod(interpreter, op)) {
            return op.next;
        }
        if (target instanceof PyObject object) {
            AttributeCache cache = AttributeCache.of(interpreter, op, object);
            if (cache.kind == AttributeCache.METHOD) {
                op.a.setReference(cache.member);
                op.c.setReference(object);
                return op.next;
            }
            load(interpreter.vm, op, object, cache);
        } else {
            op.a.set(Attributes.get(interpreter.vm, target, op.name));
        }
        op.c.tag = Slot.UNBOUND;
        if (op.a.tag == Slot.REFERENCE && op.a.ref instanceof BoundMethod bound) {
            op.a.set(bound.function);
            op.c.set(bound.self);
        }
        return op.next;
    }

    static Op store(Interpreter interpreter, Op op) {
        Object target = op.b.get();
        if (!(target instanceof PyObject object)) {
            Attributes.set(interpreter.vm, target, op.name, op.a.get());
            return op.next;
        }
        AttributeCache cache = AttributeCache.of(interpreter, op, object);
        switch (cache.kind) {
            case AttributeCache.FIELD -> object.store(cache.position, op.a);
            case AttributeCache.NEW_FIELD -> object.add(cache.grown, op.a);
            case AttributeCache.NATIVE_PROPERTY -> {
                NativeProperty property = cache.property;
                if (property.floatSetter != null && op.a.tag <= Slot.FLOAT) {
                    property.floatSetter.accept(object, op.a.number);
                } else if (property.setter != null) {
                    property.setter.set(interpreter.vm, object, op.a.get());
                }
            }
            case AttributeCache.PROPERTY -> {
                interpreter.budget.charge(1);
                return interpreter.push(cache.function, op.operands, 0, Frame.SETTER).at;
            }
            default -> Attributes.set(interpreter.vm, object, op.name, op.a.get());
        }
        return op.next;
    }
}
