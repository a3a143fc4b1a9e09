package dev.pitelier.vm.object;

/** Counts work, so that a runaway script can be stopped at the same point on every platform. */
public final class Budget {
    /**
     * The dispatch loop returns whenever it has used this much. V8 cannot replace WebAssembly code while it runs, so a
     * loop that never returned would stay unoptimised.
     */
    private static final int PORTION = 5_000;

    /** What is left of the current portion. The dispatch loop spends it in line, and calls {@link #refuel} below 0. */
    public int fuel;

    private long reserve = Long.MAX_VALUE / 2;

    Budget() {}

    void set(long units) {
        fuel = 0;
        reserve = Math.min(units, Long.MAX_VALUE / 2);
        if (reserve >= PORTION) {
            refuel();
        }
    }

    public long remaining() {
        return reserve + fuel;
    }

    public void charge(int units) {
        fuel -= units;
        if (fuel < 0) {
            refuel();
        }
    }

    public void refuel() {
        long left = remaining();
        fuel = (int) Math.max(0, Math.min(left, PORTION));
        reserve = left - fuel;
        if (left < 0) {
            throw Errors.of(
                    Errors.BUDGET_EXCEEDED,
                    "the script ran too long without finishing. Look for a loop that never ends");
        }
    }
}
