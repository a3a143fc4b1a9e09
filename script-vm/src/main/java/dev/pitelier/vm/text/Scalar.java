package dev.pitelier.vm.text;

import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How one number is stored in bytes, for memoryview, array and struct.
 *
 * @param code its letter in a struct format
 */
public record Scalar(char code, int size, boolean bigEndian) {
    private static final String NATIVE_CODES = "bBc?hHeiIflLqQnNPd";
    private static final String NATIVE_SIZES = "111122244488888888";

    /** As a 64-bit little-endian Linux stores it, or null for an unknown code. */
    static @Nullable Scalar ofNative(char code) {
        int at = NATIVE_CODES.indexOf(code);
        return at < 0 ? null : new Scalar(code, NATIVE_SIZES.charAt(at) - '0', false);
    }

    public boolean isFloat() {
        return code >= 'd' && code <= 'f';
    }

    public Object read(PyBinary bytes, int offset) {
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = (bits << 8) | bytes.at(offset + (bigEndian ? i : size - 1 - i));
        }
        if (isFloat()) {
            return size == Double.BYTES ? Double.longBitsToDouble(bits) : widen(bits);
        }
        if (code == '?') {
            return bits != 0;
        }
        if (code == 'c') {
            return PyBytes.ofLatin1(String.valueOf((char) bits));
        }
        if (isSigned()) {
            return Ints.of(bits << (Long.SIZE - 8 * size) >> (Long.SIZE - 8 * size));
        }
        return bits >= 0
                ? Ints.of(bits)
                : BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(Long.SIZE - 1);
    }

    /** Stores a value, and says whether it fits. A float that does not is stored as an infinity; an int is not stored. */
    public boolean write(Vm vm, PyByteArray bytes, int offset, Object value) {
        long bits;
        boolean fits = true;
        if (isFloat()) {
            double real = vm.toDouble(value);
            bits = size == Double.BYTES ? Double.doubleToLongBits(real) : narrow(real);
            fits = size == Double.BYTES || Double.isInfinite(real) || !Double.isInfinite(widen(bits));
        } else if (code == '?') {
            bits = vm.truth(value) ? 1 : 0;
        } else if (code == 'c') {
            String text = Buffers.require(vm, value);
            if (text.length() != 1) {
                return false;
            }
            bits = text.charAt(0);
        } else {
            Number whole = vm.index(value);
            bits = whole.longValue();
            int length = whole instanceof BigInteger big
                    ? big.bitLength()
                    : Long.SIZE - Long.numberOfLeadingZeros(bits < 0 ? ~bits : bits);
            if (isSigned() ? length >= 8 * size : (length > 8 * size || Ints.sign(whole) < 0)) {
                return false;
            }
        }
        checkInside(bytes, offset);
        for (int i = 0; i < size; i++) {
            bytes.set(offset + (bigEndian ? size - 1 - i : i), (int) (bits >> (8 * i)));
        }
        return fits;
    }

    /** Nothing stops a bytearray from shrinking under a view of it, so each access checks. */
    public void checkInside(PyBinary bytes, int offset) {
        if (offset < 0 || offset > bytes.size() - size) {
            throw Errors.of(Errors.BUFFER_ERROR, "the buffer was resized while it was in use");
        }
    }

    private boolean isSigned() {
        return code >= 'a';
    }

    // Java's float is not rounded on every platform, so both short formats are worked out by hand.

    private int fractionBits() {
        return size == 2 ? 10 : 23;
    }

    private int bias() {
        return size == 2 ? 15 : 127;
    }

    private long narrow(double value) {
        long infinity = (2L * bias() + 1) << fractionBits();
        long magnitude = Double.isNaN(value) ? infinity | (1L << (fractionBits() - 1)) : value == 0 ? 0 : infinity;
        if (Double.isFinite(value) && value != 0) {
            int exponent = Math.max(Binary64.exponent(value), 1 - bias());
            // The hidden bit, and any carry from rounding, add themselves to the exponent.
            long units = (long) PortableMath.rint(Binary64.scale(Math.abs(value), fractionBits() - exponent));
            magnitude = Math.min(infinity, (((long) exponent + bias() - 1) << fractionBits()) + units);
        }
        return magnitude | (Binary64.isNegative(value) ? 1L << (8 * size - 1) : 0);
    }

    private double widen(long bits) {
        int biased = (int) (bits >> fractionBits()) & (2 * bias() + 1);
        int fraction = (int) bits & ((1 << fractionBits()) - 1);
        if (biased > 2 * bias() && fraction != 0) {
            return Double.NaN;
        }
        double magnitude = biased > 2 * bias()
                ? Double.POSITIVE_INFINITY
                : Binary64.scale(
                        fraction | (Math.min(biased, 1) << fractionBits()),
                        Math.max(biased, 1) - bias() - fractionBits());
        return (bits >> (8 * size - 1)) == 0 ? magnitude : -magnitude;
    }
}
