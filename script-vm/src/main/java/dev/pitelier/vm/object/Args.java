package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** The arguments of a native call, by the number of the parameter in its {@link Signature}. */
public final class Args {
    private final Vm vm;
    private final Signature signature;
    private final @Nullable Object[] values;
    private final Object[] rest;
    private final @Nullable PyDict keywords;

    Args(Vm vm, Signature signature, @Nullable Object[] values, Object[] rest, @Nullable PyDict keywords) {
        this.vm = vm;
        this.signature = signature;
        this.values = values;
        this.rest = rest;
        this.keywords = keywords;
    }

    /** The argument, or null if it was left out. */
    public @Nullable Object find(int index) {
        return index < values.length ? values[index] : null;
    }

    /** Whether the argument was passed, even as None. */
    public boolean has(int index) {
        return find(index) != null;
    }

    /** Whether the argument was passed and is not None. */
    public boolean given(int index) {
        return get(index) != Py.NONE;
    }

    /** The argument, or None if it was left out. */
    public Object get(int index) {
        return get(index, Py.NONE);
    }

    public Object get(int index, Object fallback) {
        Object value = find(index);
        return value == null ? fallback : value;
    }

    public int integer(int index) {
        return vm.toInt(get(index));
    }

    public int integer(int index, int fallback) {
        return has(index) ? integer(index) : fallback;
    }

    public double number(int index) {
        return vm.toDouble(get(index));
    }

    public double number(int index, double fallback) {
        return has(index) ? number(index) : fallback;
    }

    public boolean flag(int index, boolean fallback) {
        return has(index) ? vm.truth(get(index)) : fallback;
    }

    /** The argument, which must be a str. */
    public PyStr string(int index) {
        if (get(index) instanceof PyStr text) {
            return text;
        }
        throw Errors.type(signature.name + "() argument '" + signature.names.get(index) + "' must be str, not "
                + Py.typeName(get(index)));
    }

    /** The characters of an argument that must be a str. */
    public String text(int index) {
        return string(index).value();
    }

    public String text(int index, String fallback) {
        return has(index) ? text(index) : fallback;
    }

    /** What {@code *args} took. */
    public Object[] rest() {
        return rest;
    }

    /** What {@code **kwargs} took. */
    public PyDict keywords() {
        return keywords == null ? new PyDict() : keywords;
    }
}
