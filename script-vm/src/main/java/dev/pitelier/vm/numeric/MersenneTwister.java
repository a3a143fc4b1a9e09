package dev.pitelier.vm.numeric;

import java.math.BigInteger;
import java.util.Arrays;

/** The MT19937 generator of Matsumoto and Nishimura, seeded so that it gives CPython's sequence for an integer. */
public final class MersenneTwister {
    public static final int WORDS = 624;
    private static final int MIDDLE = 397;

    private final int[] words = new int[WORDS];
    private int next;

    public MersenneTwister(BigInteger seed) {
        seed(seed);
    }

    /** Starts again from a seed, whose sign is ignored. */
    public void seed(BigInteger seed) {
        byte[] bytes = seed.abs().toByteArray();
        int[] key = new int[Math.max(1, (seed.abs().bitLength() + 31) / 32)];
        for (int i = 0; i < Math.min(bytes.length, 4 * key.length); i++) {
            key[i / 4] |= (bytes[bytes.length - 1 - i] & 0xff) << (8 * (i % 4));
        }
        words[0] = 19650218;
        for (int i = 1; i < WORDS; i++) {
            words[i] = 1812433253 * spreadPrevious(i) + i;
        }
        int at = 1;
        for (int k = 0; k < Math.max(WORDS, key.length); k++) {
            words[at] = (words[at] ^ (spreadPrevious(at) * 1664525)) + key[k % key.length] + k % key.length;
            at = advanceSeeding(at);
        }
        for (int k = 1; k < WORDS; k++) {
            words[at] = (words[at] ^ (spreadPrevious(at) * 1566083941)) - at;
            at = advanceSeeding(at);
        }
        words[0] = Integer.MIN_VALUE;
        next = WORDS;
    }

    /** 32 random bits. */
    public int nextInt() {
        if (next == WORDS) {
            twist();
        }
        int bits = words[next++];
        bits ^= bits >>> 11;
        bits ^= (bits << 7) & 0x9d2c5680;
        bits ^= (bits << 15) & 0xefc60000;
        return bits ^ (bits >>> 18);
    }

    /** 53 random bits, in [0, 1). */
    public double nextDouble() {
        int high = nextInt() >>> 5;
        int low = nextInt() >>> 6;
        return (high * 0x1p26 + low) * 0x1p-53;
    }

    /** An integer of {@code count} random bits, drawn from the low end up. */
    public BigInteger nextBits(int count) {
        byte[] bytes = new byte[(count + 31) / 32 * 4];
        for (int done = 0; done < count; done += 32) {
            int word = nextInt() >>> Math.max(0, done + 32 - count);
            for (int i = 0; i < 4; i++) {
                bytes[bytes.length - 1 - done / 8 - i] = (byte) (word >>> (8 * i));
            }
        }
        return count == 0 ? BigInteger.ZERO : new BigInteger(1, bytes);
    }

    /** The {@link #WORDS} words, then the index of the next one. */
    public int[] state() {
        int[] state = Arrays.copyOf(words, WORDS + 1);
        state[WORDS] = next;
        return state;
    }

    public void restore(int[] state) {
        System.arraycopy(state, 0, words, 0, WORDS);
        next = state[WORDS];
    }

    private int spreadPrevious(int at) {
        return words[at - 1] ^ (words[at - 1] >>> 30);
    }

    private int advanceSeeding(int at) {
        if (at + 1 < WORDS) {
            return at + 1;
        }
        words[0] = words[WORDS - 1];
        return 1;
    }

    private void twist() {
        for (int i = 0; i < WORDS; i++) {
            int joined = (words[i] & Integer.MIN_VALUE) | (words[(i + 1) % WORDS] & Integer.MAX_VALUE);
            words[i] = words[(i + MIDDLE) % WORDS] ^ (joined >>> 1) ^ ((joined & 1) == 0 ? 0 : 0x9908b0df);
        }
        next = 0;
    }
}
