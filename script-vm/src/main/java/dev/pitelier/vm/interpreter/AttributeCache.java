package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Descriptors;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Property;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Shape;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.SlotMember;
import org.jspecify.annotations.Nullable;

/** What one op has learned about reaching its attribute on objects of one shape. An op keeps a short chain of these. */
@SuppressWarnings("NullAway.Init") // The kind says which fields are set.
final class AttributeCache {
    /** Nothing quicker than the full search applies. */
    private static final int SEARCH = 0;

    /** The object's own attribute, at {@link #position}. */
    static final int FIELD = 1;

    /** A store that adds an attribute, giving the shape {@link #grown}. */
    static final int NEW_FIELD = 2;

    /** A function of the class, which the object does not hide. */
    static final int METHOD = 3;

    static final int NATIVE_PROPERTY = 4;

    /** A property whose accessor is the plain Python {@link #function}. */
    static final int PROPERTY = 5;

    /** A member of the class that is not a descriptor. Its value may change without the caches being dropped. */
    static final int CLASS_VALUE = 6;

    /** A global of the module {@link #member}. */
    static final int MODULE = 7;

    /** A member of the class {@link #member}, reached through the class itself. */
    static final int THROUGH_CLASS = 8;

    private static final int LONGEST_CHAIN = 12;

    final Shape shape;
    int kind;
    int position;
    Shape grown;
    Object member;
    NativeProperty property;
    PyFunction function;
    Slot global;

    @Nullable
    AttributeCache next;

    private AttributeCache(Shape shape) {
        this.shape = shape;
    }

    /** The op's cache for an object, made now if there is none. */
    static AttributeCache of(Interpreter interpreter, Op op, PyObject object) {
        for (AttributeCache cache = op.caches; cache != null; cache = cache.next) {
            if (cache.shape == object.shape && (cache.kind < MODULE || cache.member == object)) {
                return cache;
            }
        }
        return learn(interpreter, op, object);
    }

    private static AttributeCache learn(Interpreter interpreter, Op op, PyObject object) {
        int length = 0;
        for (AttributeCache cache = op.caches; cache != null; cache = cache.next) {
            length++;
        }
        AttributeCache cache = new AttributeCache(object.shape);
        cache.kind = op.kind == Op.STORE_ATTR ? cache.planStore(object, op.name) : cache.planLoad(object, op.name);
        interpreter.remember(op);
        cache.next = length < LONGEST_CHAIN ? op.caches : null;
        op.caches = cache;
        if (cache.kind == PROPERTY) {
            cache.function.routine.link(interpreter.vm);
        }
        if (op.shape == null && cache.kind == (op.kind == Op.LOAD_METHOD ? METHOD : FIELD)) {
            op.shape = object.shape;
            op.position = cache.position;
            op.member = cache.member;
        } else if (op.otherShape == null && cache.kind == FIELD && op.kind != Op.LOAD_METHOD) {
            op.otherShape = object.shape;
            op.otherPosition = cache.position;
        }
        if (op.shapeBefore == null && cache.kind == NEW_FIELD) {
            op.shapeBefore = object.shape;
            op.shapeAfter = cache.grown;
        }
        if (op.directShape == null && cache.kind == NATIVE_PROPERTY && cache.property.direct != null) {
            op.directShape = object.shape;
            op.direct = cache.property.direct;
        }
        return cache;
    }

    private int planLoad(PyObject object, String name) {
        PyType type = object.type();
        Object found = type.lookup(name);
        if (object instanceof PyModule module && type == PyModule.TYPE && found == null) {
            member = module;
            global = module.globals.slot(name);
            return MODULE;
        }
        if (object instanceof PyType
                && found == null
                && type.lookup("__getattribute__") == PyType.TYPE.lookup("__getattribute__")) {
            member = object;
            return THROUGH_CLASS;
        }
        if (!Attributes.inherits(type, "__getattribute__")) {
            return SEARCH;
        }
        if (found instanceof Property accessors && accessors.type() == Property.TYPE) {
            // An AttributeError from the getter would have to fall back on __getattr__.
            return type.lookup("__getattr__") == null ? planProperty(accessors.getter(), 1) : SEARCH;
        }
        if (found != null && Descriptors.isData(found)) {
            return planDescriptor(object, found, false);
        }
        position = shape.indexOf(name);
        if (shape.dictIndex >= 0 || (found == null && position < 0)) {
            return SEARCH;
        }
        if (position >= 0) {
            return FIELD;
        }
        if (found instanceof PyObject method && method.bindsSelf()) {
            member = method;
            return METHOD;
        }
        return found != null && PyType.of(found).lookup("__get__") == null ? CLASS_VALUE : SEARCH;
    }

    private int planStore(PyObject object, String name) {
        PyType type = object.type();
        Object found = type.lookup(name);
        if (object instanceof PyType || !Attributes.inherits(type, "__setattr__")) {
            return SEARCH;
        }
        if (found instanceof Property accessors && accessors.type() == Property.TYPE) {
            return planProperty(accessors.setter(), 2);
        }
        if (found != null && Descriptors.isData(found)) {
            return planDescriptor(object, found, true);
        }
        if (!type.hasDict() || shape.dictIndex >= 0) {
            return SEARCH;
        }
        return planField(name, shape.canGrow());
    }

    private int planProperty(Object accessor, int arity) {
        if (accessor instanceof PyFunction plain && plain.routine.arity() == arity) {
            function = plain;
            return PROPERTY;
        }
        return SEARCH;
    }

    private int planDescriptor(PyObject object, Object descriptor, boolean stores) {
        if (descriptor instanceof SlotMember slot && slot.owner.isInstance(object)) {
            return planField(slot.key, stores);
        }
        if (descriptor instanceof NativeProperty found
                && found.owner.isInstance(object)
                && !(object instanceof PyNumber)
                && (!stores || found.setter != null)) {
            property = found;
            return NATIVE_PROPERTY;
        }
        return SEARCH;
    }

    private int planField(String key, boolean mayAdd) {
        position = shape.indexOf(key);
        if (position >= 0 || !mayAdd) {
            return position >= 0 ? FIELD : SEARCH;
        }
        grown = shape.with(key);
        position = grown.indexOf(key);
        return NEW_FIELD;
    }
}
