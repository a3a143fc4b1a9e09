package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.generation.Delivery;
import dev.pitelier.engine.generation.Generators;
import dev.pitelier.engine.tilemap.Chunk;
import org.jspecify.annotations.Nullable;

/** Lets {@link News} from the store and the workers change the worlds, in the same way live and in a replay. */
final class Arrivals {
    private final Worlds worlds;
    private final Loader loader;
    private final App app;
    private final Console console;
    private final WorldStore store;
    private @Nullable StorageNotice notice;

    Arrivals(Worlds worlds, App app) {
        this.worlds = worlds;
        this.app = app;
        loader = worlds.loader;
        console = app.get(Console.class);
        store = app.get(WorldStore.class);
    }

    void take(byte[] bytes) {
        switch (News.read(bytes)) {
            case News.Read read -> restore(read);
            case News.Generated generated -> create(generated);
            case News.Restarted restarted -> requeue();
            case News.Refused refused -> refuse(refused.message());
        }
    }

    private void requeue() {
        loader.clear();
        for (World world : worlds.all) {
            for (WorldChunk chunk : world.chunks) {
                chunk.awaitsGenerator = false;
                // The live store may hold the chunk as the abandoned run left it.
                chunk.unsaved = chunk.changed;
                if (!chunk.loaded) {
                    loader.load(chunk);
                }
            }
        }
        worlds.regenerate();
    }

    private @Nullable World worldOf(int serial) {
        for (World world : worlds.all) {
            if (world.serial == serial) {
                return world;
            }
        }
        return null;
    }

    private void restore(News.Read read) {
        World world = worldOf(read.world());
        WorldChunk chunk = world == null ? null : world.find(read.column(), read.row());
        if (world == null || chunk == null) {
            return;
        }
        try {
            world.restore(chunk, ChunkData.of(read.bytes().array()));
        } catch (FormatException unreadable) {
            console.warn(
                    idOf(world),
                    "The saved chunk at column " + read.column() * Chunk.SIDE + ", row " + read.row() * Chunk.SIDE
                            + " of \"" + world.recipe.saveName()
                            + "\" is damaged, or from a newer release. It is set aside, and generated afresh.");
            world.store.setAside(chunk.key());
            loader.generate(chunk);
        }
    }

    private void create(News.Generated news) {
        World world = worldOf(news.world());
        if (world == null || news.lane() < 0 || news.lane() >= Generators.LANES) {
            return;
        }
        Delivery delivery = loader.deliveryOf(world, news);
        console.write(delivery.printed());
        Problem problem = delivery.problem();
        if (problem != null && !world.hasComplained) {
            world.hasComplained = true;
            console.report(new Problem(
                    problem.severity(),
                    problem.file(),
                    problem.line(),
                    idOf(world),
                    problem.message(),
                    problem.traceback()));
        }
        for (int i = 0; i < delivery.chunks().size(); i++) {
            WorldChunk chunk =
                    world.find(news.places().get(2 * i), news.places().get(2 * i + 1));
            byte[] bytes = delivery.chunks().get(i);
            if (chunk != null && (news.wanted() & (1 << i)) != 0) {
                world.create(chunk, bytes.length == 0 ? null : ChunkData.of(bytes));
            }
        }
    }

    private void refuse(String reason) {
        String message = "Changes to the world are not being saved: " + reason;
        console.warn("", message);
        for (World world : worlds.all) {
            if (world.node != null && world.store.equals(store)) {
                worlds.emitSoon(world.node, StreamingMaps.STORAGE_FAILED, message);
            }
        }
        notice = notice == null ? new StorageNotice(app) : notice;
        notice.show(message);
    }

    private static String idOf(World world) {
        return world.node == null ? "" : world.node.id();
    }
}
