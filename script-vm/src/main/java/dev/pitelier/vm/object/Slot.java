package dev.pitelier.vm.object;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A variable that holds a number without boxing it: a register, a global or a closure's cell. Boxing made loops three
 * times slower on WebAssembly. An int is an exact double, as {@code long} is slow in JavaScript.
 */
public final class Slot {
    // The tags are chosen so that OR-ing two tells whether both are ints (0) or both are numbers (at most 1).
    public static final int INT = 0;
    public static final int FLOAT = 1;
    public static final int REFERENCE = 2;
    public static final int UNBOUND = 3;

    /** 2^53. Ints of smaller magnitude are unboxed; any exact result at or past it rounds to at least this. */
    public static final double INT_LIMIT = 9007199254740992.0;

    static final Slot INT_MARK = new Slot(INT);
    static final Slot FLOAT_MARK = new Slot(FLOAT);

    /** Most ints in a game are small, and boxing these allocates nothing. */
    private static final int BOXES = 1024;

    private static final Object[] BOXED = new Object[BOXES];

    static {
        for (int i = 0; i < BOXES; i++) {
            BOXED[i] = i;
        }
    }

    public int tag;
    public double number;

    /** The value when the tag is REFERENCE, and otherwise stale or null: always test the tag first. */
    @SuppressWarnings("NullAway.Init") // A null check on each read would only repeat the test of the tag.
    public Object ref;

    /** For a register, the one after it. Following these spares a call the checks that arrays need on WebAssembly. */
    @SuppressWarnings("NullAway.Init") // Whoever follows them knows how many there are.
    public Slot next;

    public Slot() {
        this(UNBOUND);
    }

    private Slot(int tag) {
        this.tag = tag;
    }

    /** The boxed value of a slot that is bound. */
    public Object get() {
        return tag > FLOAT ? ref : box(tag, number);
    }

    public @Nullable Object getOrNull() {
        return tag == UNBOUND ? null : get();
    }

    @SuppressWarnings("IfChainToSwitch") // A switch on types is slower.
    public void set(Object value) {
        if (!(value instanceof Number)) {
            tag = REFERENCE;
            ref = value;
        } else if (value instanceof Integer small) {
            tag = INT;
            number = small.intValue();
        } else if (value instanceof Double real) {
            setFloat(real);
        } else if (value instanceof Long wide) {
            setWide(wide);
        } else {
            setReference(value);
        }
    }

    private void setWide(long value) {
        if (Ints.isUnboxed(value)) {
            setInt((double) value);
        } else {
            setReference(BigInteger.valueOf(value));
        }
    }

    /** Sets a whole number, not -0.0, whose magnitude is under {@link #INT_LIMIT}. */
    public void setInt(double value) {
        tag = INT;
        number = value;
    }

    public void setFloat(double value) {
        tag = FLOAT;
        number = value;
    }

    /** Sets a value that is known not to be an Integer, Long or Double. */
    public void setReference(Object value) {
        tag = REFERENCE;
        ref = value;
    }

    public void copy(Slot source) {
        tag = source.tag;
        if (source.tag > FLOAT) {
            ref = source.ref;
        } else {
            number = source.number;
        }
    }

    /** Unbinds the slot, and lets go of what it held. */
    @SuppressWarnings("NullAway") // See ref.
    public void clear() {
        tag = UNBOUND;
        ref = null;
    }

    /** The Java value of an unboxed int or float. */
    static Object box(int tag, double number) {
        if (tag == FLOAT) {
            return number;
        }
        int small = (int) number;
        if (small == number) {
            return small >= 0 && small < BOXES ? BOXED[small] : (Object) small;
        }
        return (long) number;
    }
}
