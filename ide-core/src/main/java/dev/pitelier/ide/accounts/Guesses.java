package dev.pitelier.ide.accounts;

import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;

/**
 * Slows down guessing, counting failures over a window. A class shares one address, so an address is never shut out as a
 * whole: past its limit each name gets fewer tries, and a right first try always gets in.
 */
public final class Guesses {
    public static final Duration WINDOW = Duration.ofMinutes(10);
    public static final int PER_NAME_AT_ADDRESS = 10;
    static final int PER_NAME = 100;
    static final int PER_ADDRESS = 400;
    static final int PER_NAME_AT_BUSY_ADDRESS = 2;
    static final int CODES_PER_ADDRESS = 200;
    static final int SIGN_UPS_PER_ADDRESS = 300;
    private static final int MAX_TALLIES = 100_000;

    private record Key(String what, String name, String address) {}

    private record Tally(Instant since, int count) {}

    private final InstantSource clock;
    private final SequencedMap<Key, Tally> tallies = new LinkedHashMap<>();

    public Guesses(InstantSource clock) {
        this.clock = clock;
    }

    /** Counts a try as failed until {@link #succeeded} says otherwise, so that tries made at once cannot outrun the count. */
    synchronized boolean admitPassword(String username, String address) {
        var here = new Key("password", nameOf(username), address);
        var anywhere = new Key("password", here.name, "");
        var anyone = new Key("password", "", address);
        int allowed = count(anyone) >= PER_ADDRESS ? PER_NAME_AT_BUSY_ADDRESS : PER_NAME_AT_ADDRESS;
        if (count(here) >= allowed || count(anywhere) >= PER_NAME) {
            return false;
        }
        List.of(here, anywhere, anyone).forEach(key -> add(key, 1));
        return true;
    }

    synchronized void succeeded(String username, String address) {
        forgive(username);
        add(new Key("password", "", address), -1);
    }

    /** True once in a window for a name that is being refused, so that the log is not flooded. */
    synchronized boolean isFirstRefusal(String username) {
        return add(new Key("refusal", nameOf(username), ""), 1) == 1;
    }

    /** A new password starts with a clean count. */
    synchronized void forgive(String username) {
        String name = nameOf(username);
        tallies.keySet().removeIf(key -> key.name.equals(name));
    }

    /** Looks a class code up. One that has worked at this address goes on working, whatever else is guessed there. */
    public <T> Optional<T> tryCode(String code, String address, Supplier<Optional<T>> find) {
        var known = new Key("code", Tokens.sha256(code), address);
        var wrong = new Key("code", "", address);
        synchronized (this) {
            if (count(known) == 0 && count(wrong) >= CODES_PER_ADDRESS) {
                throw tooMany("wrong codes");
            }
        }
        Optional<T> found = find.get();
        synchronized (this) {
            add(found.isPresent() ? known : wrong, 1);
        }
        return found;
    }

    public synchronized void countSignUp(String address) {
        if (add(new Key("sign-up", "", address), 1) > SIGN_UPS_PER_ADDRESS) {
            throw tooMany("new accounts");
        }
    }

    private static Refusal tooMany(String what) {
        return Refusal.tooLarge("Too many " + what + " have come from here. Wait " + WINDOW.toMinutes() + " minutes.");
    }

    private static String nameOf(String username) {
        return Tokens.sha256(Accounts.canonical(username));
    }

    private int count(Key key) {
        Tally tally = tallies.get(key);
        if (tally != null && tally.since.plus(WINDOW).isAfter(clock.instant())) {
            return tally.count;
        }
        tallies.remove(key);
        return 0;
    }

    private int add(Key key, int more) {
        int count = Math.max(0, count(key) + more);
        tallies.merge(key, new Tally(clock.instant(), count), (old, fresh) -> new Tally(old.since, count));
        if (tallies.size() > MAX_TALLIES) {
            tallies.pollFirstEntry();
        }
        return count;
    }
}
