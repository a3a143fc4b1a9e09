package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.BinaryOperator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The base of every Python value but the numbers. Java holds a value as an {@code Object}, never null, that is:
 *
 * <ul>
 *   <li>a bool: {@link Boolean}
 *   <li>an int: {@link Integer}, {@link Long} or {@link BigInteger}. Make one with {@link Ints#of}
 *   <li>a float: {@link Double}
 *   <li>anything else: a subclass of this, such as {@link PyStr} (never a Java String) or {@link Py#NONE}
 * </ul>
 *
 * <p>Behaviour lives in the type's hooks, such as {@code __len__}, declared with {@link TypeBuilder}. A Java subclass
 * holds only state. It passes on the type that its constructor was given, which is what lets Python subclass it. Its
 * instances are mutable (they gain an id), so do not keep one in a static field; {@link PyStr} is exempt.
 */
public class PyObject {
    public static final Object[] NO_VALUES = {};

    /** The type and the layout of the attributes. Inline caches compare this. */
    public Shape shape;

    /** Attribute values by {@link Shape} index. A {@link Slot} mark stands for the unboxed number at that index. */
    @SuppressWarnings(
            "NullAway.Init") // Null while the shape is empty, which makes every tuple and str cheaper to create.
    private Object[] values;

    @SuppressWarnings("NullAway.Init") // Null until a number is stored.
    private double[] numbers;

    int id;

    public PyObject(PyType type) {
        shape = type.rootShape;
    }

    /** For {@code object} and {@code type}, which come before any shape. */
    PyObject(Shape shape) {
        this.shape = shape;
    }

    public final PyType type() {
        return shape.type;
    }

    /** Calls this object. The values of the keywords are the last of {@code args}. Neither array may be changed. */
    public Object call(Vm vm, Object[] args, String[] keywords) {
        Object hook = type().lookup("__call__");
        if (hook == null) {
            throw Errors.notCallable(this);
        }
        vm.enter();
        try {
            return Hooks.call(vm, hook, this, args, keywords);
        } finally {
            vm.leave();
        }
    }

    /** A quick way for a native type to do {@code this (operator) other}, before its hooks are looked up. Null declines. */
    public @Nullable Object arithmetic(BinaryOperator operator, Slot other, boolean inPlace) {
        return null;
    }

    /** Whether this is a function that takes the instance as its first argument when it is found on a class. */
    public boolean bindsSelf() {
        return false;
    }

    /** Whether every VM uses this same object, which therefore must not change. */
    protected boolean isShared() {
        return false;
    }

    /** Copies the attribute at a shape index into a register, without boxing. */
    public final void load(int index, Slot target) {
        Object value = values[index];
        if (value instanceof Slot mark) {
            target.tag = mark.tag;
            target.number = numbers[index];
        } else {
            target.tag = Slot.REFERENCE;
            target.ref = value;
        }
    }

    /** Copies a register to the attribute at a shape index, without boxing. */
    public final void store(int index, Slot source) {
        if (source.tag > Slot.FLOAT) {
            values[index] = source.ref;
            return;
        }
        if (!(values[index] instanceof Slot mark && mark.tag == source.tag)) {
            markAsNumber(index, source.tag);
        }
        numbers[index] = source.number;
    }

    private void markAsNumber(int index, int tag) {
        if (numbers == null || index >= numbers.length) {
            numbers = numbers == null ? new double[values.length] : Arrays.copyOf(numbers, values.length);
        }
        values[index] = tag == Slot.INT ? Slot.INT_MARK : Slot.FLOAT_MARK;
    }

    /** Moves to a shape with one more attribute, and copies a register to that. */
    public final void add(Shape next, Slot source) {
        int index = shape.size;
        grow(next);
        if (source.tag > Slot.FLOAT) {
            values[index] = source.ref;
        } else {
            markAsNumber(index, source.tag);
            numbers[index] = source.number;
        }
    }

    private void grow(Shape next) {
        if (values == null || next.size > values.length) {
            values = values == null
                    ? new Object[next.type.expectedSize(next.size)]
                    : Arrays.copyOf(values, next.type.expectedSize(next.size));
        }
        shape = next;
    }

    /** The object's own attribute, ignoring its class, or null. */
    public final @Nullable Object getOwn(String name) {
        return shape.dictIndex >= 0 ? dict().get(name) : getField(name);
    }

    /** Sets the object's own attribute, ignoring its class, which must give its instances a {@code __dict__}. */
    public final void setOwn(String name, Object value) {
        if (shape.dictIndex < 0 && (shape.canGrow() || shape.indexOf(name) >= 0)) {
            setField(name, value);
        } else {
            dict().put(name, value);
        }
    }

    /** Removes the object's own attribute, and says whether there was one. */
    public final boolean removeOwn(String name) {
        return shape.dictIndex >= 0 ? dict().remove(name) != null : removeField(name);
    }

    /** The names of the object's own attributes, in order. Unlike {@link #dict}, this leaves the object fast. */
    public final List<String> ownNames() {
        if (shape.dictIndex >= 0) {
            return dict().stringKeys();
        }
        List<String> names = new ArrayList<>(shape.names());
        names.removeIf(Shape::isHidden);
        return names;
    }

    /** The live {@code __dict__}. The attributes move into it for good, which is slower than a shape. */
    public final PyDict dict() {
        if (shape.dictIndex < 0) {
            PyDict dict = new PyDict();
            for (String name : ownNames()) {
                dict.put(name, valueAt(shape.indexOf(name)));
            }
            setDict(dict);
        }
        return (PyDict) values[shape.dictIndex];
    }

    /** Replaces all own attributes. */
    final void setDict(PyDict dict) {
        reshape(type(), Shape::isHidden);
        setField(Shape.DICT, dict);
    }

    /** Assigns {@code __class__}, keeping the attributes. Both types must use the same Java class. */
    public final void setType(PyType type) {
        reshape(type, name -> true);
    }

    final @Nullable Object getField(String key) {
        int index = shape.indexOf(key);
        return index < 0 ? null : valueAt(index);
    }

    final void setField(String key, Object value) {
        int index = shape.indexOf(key);
        if (index < 0) {
            index = shape.size;
            grow(shape.with(key));
        }
        if (value instanceof Number) {
            Slot number = new Slot();
            number.set(value);
            store(index, number);
        } else {
            values[index] = value;
        }
    }

    final boolean removeField(String key) {
        boolean present = shape.indexOf(key) >= 0;
        if (present) {
            reshape(type(), name -> !name.equals(key));
        }
        return present;
    }

    private Object valueAt(int index) {
        return values[index] instanceof Slot mark ? Slot.box(mark.tag, numbers[index]) : values[index];
    }

    private void reshape(PyType type, Predicate<String> keep) {
        List<String> names = shape.names();
        Object[] old = new Object[names.size()];
        for (int i = 0; i < old.length; i++) {
            old[i] = valueAt(i);
        }
        shape = type.rootShape;
        values = new Object[old.length];
        for (int i = 0; i < old.length; i++) {
            if (keep.test(names.get(i))) {
                setField(names.get(i), old[i]);
            }
        }
    }
}
