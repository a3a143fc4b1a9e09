package dev.pitelier.vm.object;

/**
 * A way between a register and a {@link NativeProperty} that costs the interpreter one call. It is for the few
 * attributes that games touch thousands of times a frame, and must agree with the property's getter and setter.
 */
public abstract class DirectAccess {
    /** Reads the attribute of an instance of the property's owner. */
    public abstract void load(PyObject object, Slot target);

    /** Writes it and returns true, or leaves this value to the setter. */
    public abstract boolean store(PyObject object, Slot source);
}
