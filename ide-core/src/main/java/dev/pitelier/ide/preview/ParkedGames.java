package dev.pitelier.ide.preview;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The feeds of a branch's games whose connections were lost, until they come back or are given up. */
final class ParkedGames {
    private static final Duration KEPT = Duration.ofMinutes(10);
    private static final int MAX_GAMES = 32;

    private record Parked(GameFeed feed, long since) {}

    /** Oldest first. */
    private final LinkedHashMap<String, Parked> games = new LinkedHashMap<>();

    synchronized void put(String name, GameFeed feed) {
        take(name).ifPresent(GameFeed::close);
        games.put(name, new Parked(feed, System.nanoTime()));
        sweep();
        CompletableFuture.delayedExecutor(KEPT.toSeconds() + 1, TimeUnit.SECONDS)
                .execute(this::sweep);
    }

    synchronized Optional<GameFeed> take(String name) {
        return Optional.ofNullable(games.remove(name)).map(Parked::feed);
    }

    private synchronized void sweep() {
        while (games.size() > MAX_GAMES
                || (!games.isEmpty()
                        && System.nanoTime() - games.firstEntry().getValue().since() > KEPT.toNanos())) {
            games.pollFirstEntry().getValue().feed().close();
        }
    }
}
