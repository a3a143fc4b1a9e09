package dev.pitelier.engine.particles;

import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.vm.numeric.PortableMath;

/** The births of one node's living particles, oldest first, in a ring. Its random numbers are its own. */
final class Emitter {
    // The numbers of one particle.
    static final int BORN = 0;
    static final int LIFE = 1;
    static final int X = 2;
    static final int Y = 3;
    static final int VELOCITY_X = 4;
    static final int VELOCITY_Y = 5;
    static final int SIZE = 6;
    static final int SPIN = 7;
    static final int STRIDE = 8;

    private static final double MIN_LIFETIME = 0.01;
    private static final double PREVIEW_AGE = 0.3;
    private static final int PREVIEW_SEED = 0x2545F491;

    final Node node;
    double[] ring = new double[0];
    int first;
    int count;
    double time;
    boolean listed;

    private int random;
    private double owed;
    private double lastX = Double.NaN;
    private double lastY;
    private double strayUntil;

    Emitter(Node node, int seed) {
        this.node = node;
        random = seed == 0 ? 1 : seed;
    }

    double lifetime() {
        return Math.max(MIN_LIFETIME, node.number(Particles.LIFETIME));
    }

    /** Whether living particles may have been born somewhere else than where the node is now. */
    boolean hasStrays() {
        return time < strayUntil;
    }

    void clear() {
        count = 0;
        owed = 0;
    }

    /** Fills the air as if it had emitted for a whole lifetime. */
    void warm() {
        clear();
        for (int left = amount(); left > 0; left--) {
            bear(lifetime() * left / amount(), node.global().x(), node.global().y());
        }
    }

    /** Shows one typical moment, the same one each time. */
    void preview() {
        random = PREVIEW_SEED;
        if (node.bool(Particles.ONE_SHOT)) {
            clear();
            for (int left = amount(); left > 0; left--) {
                bear(lifetime() * PREVIEW_AGE, node.global().x(), node.global().y());
            }
        } else {
            warm();
        }
    }

    void burst(int wanted) {
        for (int left = Math.min(wanted, Particles.MAX_AMOUNT); left > 0; left--) {
            bear(0, node.global().x(), node.global().y());
        }
        noteWhereItIs();
    }

    int amount() {
        return Math.max(0, Math.min(Particles.MAX_AMOUNT, node.integer(Particles.AMOUNT)));
    }

    void advance(double seconds) {
        time += seconds;
        while (count > 0 && time - ring[first + BORN] >= lifetime() - Clock.EPSILON) {
            dropOldest();
        }
        if (node.bool(Particles.EMITTING) && node.bool(Particles.ONE_SHOT)) {
            burst(amount());
            node.set(Particles.EMITTING, false);
        } else if (node.bool(Particles.EMITTING)) {
            stream(seconds);
        }
        noteWhereItIs();
    }

    /** Births are spread over the frame and along the node's path, so that a fast emitter leaves an even trail. */
    private void stream(double seconds) {
        double rate = amount() / lifetime();
        double x = node.global().x();
        double y = node.global().y();
        boolean trails = count > 0 && !Double.isNaN(lastX);
        for (owed = Math.min(amount() + 1.0, owed + rate * seconds); owed >= 1; ) {
            owed--;
            double age = owed / rate;
            double back = trails && seconds > 0 ? Math.min(1, age / seconds) : 0;
            bear(age, back == 0 ? x : x + (lastX - x) * back, back == 0 ? y : y + (lastY - y) * back);
        }
    }

    private void noteWhereItIs() {
        Transform place = node.global();
        if (!Double.isNaN(lastX) && (place.x() != lastX || place.y() != lastY)) {
            strayUntil = time + lifetime();
        }
        lastX = place.x();
        lastY = place.y();
    }

    private void bear(double age, double originX, double originY) {
        if (count == Particles.MAX_AMOUNT) {
            dropOldest();
        } else if (count * STRIDE == ring.length) {
            grow();
        }
        int at = (first + count++ * STRIDE) % ring.length;
        double randomness = Math.max(0, Math.min(1, node.number(Particles.RANDOMNESS)));
        double angle = node.number(Particles.DIRECTION) + node.number(Particles.SPREAD) * (2 * next() - 1);
        double speed = node.number(Particles.SPEED) * (1 - randomness * next());
        double x = node.x(Particles.EMISSION_SIZE) * (next() - 0.5);
        double y = node.y(Particles.EMISSION_SIZE) * (next() - 0.5);
        double velocityX = PortableMath.cos(angle) * speed;
        double velocityY = PortableMath.sin(angle) * speed;
        Transform place = node.global();
        boolean local = node.bool(Particles.LOCAL);
        ring[at + BORN] = time - age;
        ring[at + LIFE] = Math.max(MIN_LIFETIME, lifetime() * (1 - randomness * next()));
        ring[at + X] = local ? x : originX + place.a() * x + place.c() * y;
        ring[at + Y] = local ? y : originY + place.b() * x + place.d() * y;
        ring[at + VELOCITY_X] = local ? velocityX : place.a() * velocityX + place.c() * velocityY;
        ring[at + VELOCITY_Y] = local ? velocityY : place.b() * velocityX + place.d() * velocityY;
        ring[at + SIZE] = (1 - randomness * next()) * (local ? 1 : Math.abs(place.scaleX()));
        ring[at + SPIN] = node.number(Particles.SPIN) * (2 * next() - 1);
    }

    private void dropOldest() {
        first = (first + STRIDE) % ring.length;
        count--;
    }

    private void grow() {
        double[] larger = new double[Math.max(16, count * 2) * STRIDE];
        System.arraycopy(ring, first, larger, 0, ring.length - first);
        System.arraycopy(ring, 0, larger, ring.length - first, first);
        ring = larger;
        first = 0;
    }

    /** From 0 to 1, by a 32-bit xorshift. */
    private double next() {
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        return (random >>> 8) / (double) (1 << 24);
    }
}
