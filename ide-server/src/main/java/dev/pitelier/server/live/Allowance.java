package dev.pitelier.server.live;

/** A token bucket: so many messages a second, and five seconds' worth at once. */
final class Allowance {
    private static final int BURST_SECONDS = 5;

    private final int perSecond;
    private double tokens;
    private long refilled = System.nanoTime();

    Allowance(int perSecond) {
        this.perSecond = perSecond;
        tokens = (double) perSecond * BURST_SECONDS;
    }

    boolean take() {
        long now = System.nanoTime();
        tokens = Math.min((double) perSecond * BURST_SECONDS, tokens + (now - refilled) / 1e9 * perSecond);
        refilled = now;
        if (tokens < 1) {
            return false;
        }
        tokens--;
        return true;
    }
}
