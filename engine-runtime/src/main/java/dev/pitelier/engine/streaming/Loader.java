package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.generation.Delivery;
import dev.pitelier.engine.generation.Generators;
import dev.pitelier.engine.generation.Order;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.parallel.Dispatcher;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first queue. A chunk is looked for in the store, and otherwise ordered from a lane. Only a few are under way at
 * once, so the others can still be re-sorted or cancelled. It does all its work in {@link #poll}, which a replay never
 * calls, and changes the game only through the news that it gives.
 */
final class Loader {
    private static final int MAX_READS = 48;
    private static final int CHUNKS_PER_ORDER = 4;

    /** Taking a chunk in costs the frame's thread, so no more than about this many arrive with one frame. */
    private static final int ARRIVALS_PER_FRAME = 8;

    /** How many frames an order takes where the workers are not live. */
    private static final int ORDER_FRAMES = 3;

    private record Lookup(WorldChunk chunk, WorldStore.Reading reading) {}

    private record Job(World world, int generation, List<WorldChunk> chunks, List<Integer> places, int frame) {}

    private final Worlds worlds;
    private final App app;
    private final Clock clock;
    private final ChunkQueue unread = new ChunkQueue();
    private final ChunkQueue ungenerated = new ChunkQueue();
    private final List<Lookup> lookups = new ArrayList<>();
    private final @Nullable Job[] jobs = new Job[Generators.LANES];
    private @Nullable Generators replayLanes;

    /** The answer behind the news that was just given. */
    private byte @Nullable [] answer;

    private int arrivals;
    private int firstLane;

    Loader(Worlds worlds, App app) {
        this.worlds = worlds;
        this.app = app;
        clock = app.get(Clock.class);
    }

    void load(WorldChunk chunk) {
        unread.add(chunk);
    }

    void generate(WorldChunk chunk) {
        if (!chunk.awaitsGenerator) {
            chunk.awaitsGenerator = true;
            ungenerated.add(chunk);
        }
    }

    /** Forgets what a replay asked for, and never took from the queues. */
    void clear() {
        unread.clear();
        ungenerated.clear();
    }

    /** After the camera has moved. */
    void refresh() {
        unread.refresh();
        ungenerated.refresh();
    }

    boolean isBusy() {
        boolean busy = !unread.isEmpty() || !ungenerated.isEmpty() || !lookups.isEmpty();
        for (Job job : jobs) {
            busy |= job != null;
        }
        return busy;
    }

    /** The next thing that has arrived. With the null that ends a frame's share, it starts more work. */
    @Nullable
    News poll(boolean hurries) {
        News news = arrivals < ARRIVALS_PER_FRAME ? finishedLookup() : null;
        if (news == null && arrivals < ARRIVALS_PER_FRAME) {
            news = finishedJob(hurries);
        }
        if (news == null) {
            arrivals = 0;
            startLookups();
            startJobs();
        }
        return news;
    }

    /** What a lane made of an order: live, the answer that was just polled, and in a replay, the same made again. */
    Delivery deliveryOf(World world, News.Generated news) {
        byte[] bytes = answer;
        answer = null;
        if (bytes == null) {
            replayLanes = replayLanes == null ? new Generators() : replayLanes;
            bytes = replayLanes.answer(-1 - news.lane(), dispatcher().code(), order(world, news.places()));
        }
        return Delivery.of(bytes);
    }

    private @Nullable News finishedLookup() {
        for (int i = 0; i < lookups.size(); i++) {
            if (lookups.get(i).reading.isDone()) {
                Lookup lookup = lookups.remove(i--);
                WorldChunk chunk = lookup.chunk;
                byte[] bytes = lookup.reading.bytes();
                if (!chunk.gone && bytes != null) {
                    arrivals++;
                    return new News.Read(chunk.world.serial, chunk.column, chunk.row, Bytes.of(bytes));
                }
                if (!chunk.gone) {
                    generate(chunk);
                }
            }
        }
        return null;
    }

    private @Nullable News finishedJob(boolean hurries) {
        for (int turn = 0; turn < jobs.length; turn++) {
            int lane = (firstLane + turn) % jobs.length;
            Job job = jobs[lane];
            byte[] bytes = job != null && isDue(job, lane, hurries)
                    ? dispatcher().workers().receive(-1 - lane)
                    : null;
            if (job == null || bytes == null) {
                continue;
            }
            jobs[lane] = null;
            if (job.generation != job.world.generation || !worlds.has(job.world)) {
                job.chunks.forEach(ungenerated::add);
                ungenerated.refresh();
                continue;
            }
            int wanted = 0;
            for (int i = 0; i < job.chunks.size(); i++) {
                WorldChunk chunk = job.chunks.get(i);
                chunk.awaitsGenerator = false;
                wanted |= chunk.gone || chunk.changed ? 0 : 1 << i;
            }
            // The other lanes go first next time, so that the frame's share never starves one.
            firstLane = lane + 1;
            arrivals += dispatcher().workers().isLive() ? job.chunks.size() : 0;
            answer = bytes;
            return new News.Generated(job.world.serial, lane, job.places, wanted);
        }
        return null;
    }

    private boolean isDue(Job job, int lane, boolean hurries) {
        Workers workers = dispatcher().workers();
        return workers.isLive() ? workers.hasAnswered(-1 - lane) : hurries || clock.frame() >= job.frame + ORDER_FRAMES;
    }

    private void startLookups() {
        while (lookups.size() < MAX_READS && !unread.isEmpty()) {
            WorldChunk chunk = unread.take();
            lookups.add(new Lookup(chunk, chunk.world.store.read(chunk.key())));
        }
    }

    private void startJobs() {
        for (int lane = 0; lane < jobs.length && !ungenerated.isEmpty(); lane++) {
            if (jobs[lane] == null) {
                World world = ungenerated.peek().world;
                Job job = new Job(world, world.generation, new ArrayList<>(), new ArrayList<>(), clock.frame());
                while (job.chunks.size() < CHUNKS_PER_ORDER
                        && !ungenerated.isEmpty()
                        && ungenerated.peek().world == world) {
                    WorldChunk chunk = ungenerated.take();
                    job.chunks.add(chunk);
                    job.places.add(chunk.column);
                    job.places.add(chunk.row);
                }
                jobs[lane] = job;
                dispatcher().workers().send(-1 - lane, dispatcher().code(), order(world, job.places));
            }
        }
    }

    private byte[] order(World world, List<Integer> places) {
        Recipe recipe = world.recipe;
        return new Order(
                        world.generation,
                        worlds.generations(),
                        recipe.generator(),
                        recipe.seed(),
                        recipe.layers(),
                        recipe.frames(),
                        places)
                .toBytes();
    }

    private Dispatcher dispatcher() {
        return app.get(Dispatcher.class);
    }
}
