package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.chunks.MemoryWorlds;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.physics.Space;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worlds of the StreamingTileMap2D nodes in the tree, as a resource. */
public final class Worlds {
    /** Seconds between two savings of the chunks that have changed. */
    private static final double SAVE_INTERVAL = 3;

    final Loader loader;
    final List<World> all = new ArrayList<>();

    private final App app;
    private final Content content;
    private final Arrivals arrivals;
    private final WorldStore store;
    private final Store<World> byNode;
    private final NodeList nodes;
    private final Changes replaced;
    private final Changes moved;
    private final MeshPool meshes = new MeshPool();
    private final ArrayDeque<Runnable> signals = new ArrayDeque<>();
    private final boolean hasScripts;
    private @Nullable LightFlood flood;
    private boolean isRestarting;
    private int serials;
    private double sinceSaving;

    Worlds(App app) {
        this.app = app;
        content = app.get(Content.class);
        store = app.get(WorldStore.class);
        hasScripts = app.get(Run.class).hasScripts();
        loader = new Loader(this, app);
        arrivals = new Arrivals(this, app);
        byNode = app.store(World.class);
        Tree tree = app.get(Tree.class);
        NodeType type = StreamingMaps.STREAMING_TILE_MAP_2D;
        nodes = tree.list(type);
        replaced = tree.track(type)
                .of(StreamingMaps.TILE_MAP, StreamingMaps.GENERATOR, StreamingMaps.SEED, StreamingMaps.SAVE_NAME);
        moved = tree.track(type).ofGlobalTransform();
        tree.listen(new TreeListener() {
            @Override
            public void exiting(Node node) {
                close(node);
            }
        });
        content.onPatch(this::reload);
        app.get(Space.class).beforeUse(this::updatePhysics);
    }

    /**
     * The next thing that has come from the store or the workers, which must go to {@link #take} at once; or null. A
     * replay knows better, and does not ask.
     *
     * @param hurries whether workers that are not live should answer without waiting for frames
     */
    public byte @Nullable [] poll(boolean hurries) {
        if (serials == 0) {
            return null;
        }
        if (isRestarting) {
            isRestarting = false;
            return News.write(new News.Restarted());
        }
        String failure = store.takeFailure();
        News news = failure == null ? loader.poll(hurries) : new News.Refused(failure);
        return news == null ? null : News.write(news);
    }

    /** Lets what {@link #poll} gave, now or when the run was recorded, change the game. */
    public void take(byte[] bytes) {
        arrivals.take(bytes);
    }

    /** Readies a game that was a replay so far for {@link #poll}. */
    public void restart() {
        isRestarting = serials > 0;
    }

    /** Hands every changed chunk to the store. False means that other changes still wait for their chunks. */
    public boolean save() {
        boolean done = true;
        for (World world : all) {
            world.save();
            done &= !world.hasWaitingEdits();
        }
        return done;
    }

    /** Whether chunks are still on their way to the screen, so that a viewport should draw again. */
    public boolean isBusy() {
        boolean busy = loader.isBusy();
        for (World world : all) {
            busy |= world.picture != null && world.picture.isBusy();
        }
        return busy;
    }

    World require(Node node) {
        update();
        World world = byNode.get(node.entity());
        if (world == null) {
            throw ScriptError.runtime(
                    node
                            + " has no world yet. Set its tilemap to a .ptmap file and its generator to a script, and add it to the tree.");
        }
        return world;
    }

    boolean has(World world) {
        return all.contains(world);
    }

    List<Integer> generations() {
        List<Integer> generations = new ArrayList<>();
        all.forEach(world -> generations.add(world.generation));
        return generations;
    }

    LightFlood flood() {
        flood = flood == null ? new LightFlood() : flood;
        return flood;
    }

    /** Chunks come and go where no script may run, so their signals wait for the start of a frame. */
    void emitSoon(@Nullable Node node, Signal signal, Object... arguments) {
        if (node != null && hasScripts) {
            signals.add(() -> {
                if (node.isInTree()) {
                    node.emit(signal, arguments);
                }
            });
        }
    }

    void announce() {
        for (int left = signals.size(); left > 0; left--) {
            signals.remove().run();
        }
    }

    /** Once a frame, after the camera has moved. */
    void follow() {
        update();
        for (int i = 0; i < all.size(); i++) {
            World world = all.get(i);
            world.follow(app);
            world.solids.update();
            if (world.picture != null) {
                world.picture.advance();
            }
            if (world.node == null && world.chunks.isEmpty()) {
                forget(world);
                i--;
            }
        }
        sinceSaving += app.get(Clock.class).unscaledDelta();
        if (sinceSaving >= SAVE_INTERVAL && !all.isEmpty()) {
            sinceSaving = 0;
            save();
        }
    }

    private void update() {
        for (Node node = replaced.poll(); node != null; node = replaced.poll()) {
            open(node);
        }
    }

    private void updatePhysics() {
        update();
        for (Node node = moved.poll(); node != null; node = moved.poll()) {
            World world = byNode.get(node.entity());
            if (world != null) {
                world.solids.follow();
            }
        }
        for (int i = 0; i < all.size(); i++) {
            all.get(i).solids.update();
        }
    }

    private void open(Node node) {
        Recipe recipe = Recipe.of(node, content.pack());
        World known = byNode.get(node.entity());
        if (known != null && recipe != null && known.recipe.matches(recipe)) {
            return;
        }
        if (known != null) {
            known.chunks.stream()
                    .filter(chunk -> chunk.loaded)
                    .forEach(chunk -> known.announce(StreamingMaps.CHUNK_UNLOADED, chunk));
            close(node);
        }
        if (recipe == null || recipe.generator().isEmpty()) {
            return;
        }
        World world = hasScripts ? null : shownBefore(recipe);
        if (world == null) {
            world = begin(node, recipe);
        }
        world.node = node;
        byNode.put(node.entity(), world);
        if (world.picture != null) {
            world.picture.attach(node);
        }
    }

    /** An editor opens its scene afresh after each edit, and the preview should not blink. */
    private @Nullable World shownBefore(Recipe recipe) {
        for (World world : all) {
            if (world.node == null && world.recipe.matches(recipe)) {
                return world;
            }
        }
        return null;
    }

    private World begin(Node node, Recipe recipe) {
        World rival = null;
        for (World world : all) {
            if (world.store.equals(store) && world.recipe.world().equals(recipe.world())) {
                rival = world;
            }
        }
        boolean isTaken = rival != null && rival.node != null;
        if (isTaken) {
            node.warn("Another map has this save_name and seed, so this one's changes are not saved. Give it its own.");
        }
        boolean saves = !isTaken && !recipe.saveName().isEmpty();
        World world = new World(this, ++serials, recipe, saves ? store : new MemoryWorlds(), app.get(Space.class));
        if (app.has(Graphics.class)) {
            world.picture = new WorldPicture(app, world, meshes, flood());
        }
        all.add(world);
        if (rival != null && !isTaken) {
            // It was only staying for the changes that wait for their chunks, and those now wait here.
            rival.save();
            rival.chunks.forEach(chunk -> chunk.edits.values().forEach(world::edit));
            forget(rival);
        }
        return world;
    }

    private void close(Node node) {
        World world = byNode.remove(node.entity());
        if (world != null) {
            world.save();
            if (world.picture != null) {
                world.picture.detach(node);
            }
            world.leave();
            world.solids.update();
        }
    }

    private void forget(World world) {
        world.abandon();
        if (world.picture != null) {
            world.picture.dispose();
        }
        all.remove(world);
    }

    private void reload(Pack patch) {
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            if (node != null) {
                open(node);
            }
        }
        if (!patch.modules().isEmpty() || !patch.removed().isEmpty()) {
            regenerate();
        }
    }

    /** Chunks that nobody has changed stay in place until new VMs have made them again. */
    void regenerate() {
        for (World world : all) {
            world.generation = ++serials;
            world.hasComplained = false;
            for (WorldChunk chunk : world.chunks) {
                if (chunk.loaded && !chunk.changed) {
                    loader.generate(chunk);
                }
            }
        }
    }
}
