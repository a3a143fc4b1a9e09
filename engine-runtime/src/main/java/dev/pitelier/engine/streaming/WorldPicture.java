package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.lights.LightMap;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The second and third queues. Chunks on screen and one beyond are built, nearest first, and then uploaded under a budget.
 * Neither changes the game. Until a chunk's meshes are up to date its cells are drawn one by one, so nothing is ever
 * missing, and an edit shows in its own frame.
 */
final class WorldPicture {
    private static final int BUILDS_PER_FRAME = 4;

    /** A whole column comes near at once. Nobody sees it yet, so it is spread over more frames. */
    private static final int BUILDS_AHEAD_PER_FRAME = 2;

    private static final int UPLOAD_BYTES_PER_FRAME = 128 * 1024;

    /** How many builds may wait for their upload. */
    private static final int MAX_BUILDS = 8;

    /** Chunks are built this far beyond the view, and keep their looks for one chunk more. */
    private static final int AHEAD = 1;

    /** The light sheet has this many chunks a side, and wraps around. No two chunks that have looks share a place. */
    private static final int SHEET_CHUNKS = Reach.MAX_VIEW + 2 * (AHEAD + 1);

    private static final int SHEET_SIDE = SHEET_CHUNKS * LightFlood.SIDE;

    final World world;

    /** The texture of the meshes. */
    int texture;

    private final Graphics graphics;
    private final Drawing drawing;
    private final Pictures pictures;
    private final LightMap lightMap;
    private final Clock clock;
    private final MeshPool pool;
    private final LightFlood flood;
    private final int sheet;
    private final List<Painter> painters = new ArrayList<>();
    private final List<WorldChunk> shown = new ArrayList<>();
    private final ChunkQueue unbuilt = new ChunkQueue();
    private final ArrayDeque<Build> uploads = new ArrayDeque<>();
    private final ArrayDeque<Build> spare = new ArrayDeque<>();
    private int generation;
    private boolean hasSheet;
    private int knownTiles;
    private double inset = Canvas.insetFor(false);
    private boolean isStale;

    WorldPicture(App app, World world, MeshPool pool, LightFlood flood) {
        this.world = world;
        this.pool = pool;
        this.flood = flood;
        graphics = app.get(Graphics.class);
        drawing = app.get(Drawing.class);
        pictures = app.get(Pictures.class);
        lightMap = app.get(LightMap.class);
        clock = app.get(Clock.class);
        sheet = pictures.newTexture();
        generation = graphics.generation();
    }

    void attach(Node node) {
        for (int layer = 0; layer < world.recipe.layers().size(); layer++) {
            painters.add(new CellPainter(this, node, layer, clock));
        }
        painters.add(new GlowPainter(world, lightMap));
        painters.forEach(painter -> drawing.attach(node, painter));
    }

    void detach(Node node) {
        painters.forEach(painter -> drawing.detach(node, painter));
        painters.clear();
    }

    void dispose() {
        release(true);
        if (hasSheet) {
            graphics.deleteTexture(sheet);
        }
    }

    boolean isBusy() {
        return isStale || !unbuilt.isEmpty() || !uploads.isEmpty();
    }

    /** After the atlas's pictures may have moved, or been lost with the device. */
    void findPictures(Node node) {
        knownTiles = world.tiles.size();
        world.tiles.findPictures(pictures, node);
        if (generation != graphics.generation()) {
            generation = graphics.generation();
            hasSheet = false;
            release(true);
        }
        forgetMeshes();
    }

    /** Meshes are built for one filter. */
    void useInset(double wanted) {
        if (wanted != inset) {
            inset = wanted;
            forgetMeshes();
        }
    }

    /** Does a frame's share of building and uploading. */
    void advance() {
        Node node = world.node;
        release(node == null);
        isStale = false;
        unbuilt.clear();
        if (node == null) {
            uploads.clear();
            return;
        }
        if (knownTiles != world.tiles.size()) {
            knownTiles = world.tiles.size();
            world.tiles.findPictures(pictures, node);
        }
        findUnbuilt();
        for (int i = 0; i < BUILDS_PER_FRAME && uploads.size() < MAX_BUILDS && !unbuilt.isEmpty(); i++) {
            WorldChunk chunk = unbuilt.take();
            if (i < BUILDS_AHEAD_PER_FRAME || world.reach.view.gapTo(chunk.column, chunk.row) == 0) {
                uploads.add(build(chunk));
            } else {
                isStale = true;
            }
        }
        for (int bytes = 0; bytes < UPLOAD_BYTES_PER_FRAME && !uploads.isEmpty(); ) {
            Build build = uploads.remove();
            bytes += upload(build);
            build.chunk = null;
            spare.add(build);
        }
    }

    private void forgetMeshes() {
        isStale = true;
        for (Build build : uploads) {
            build.cellsVersion = ChunkLook.STALE;
        }
        for (WorldChunk chunk : shown) {
            ChunkLook look = Objects.requireNonNull(chunk.look);
            look.builtCells = look.shownCells = ChunkLook.STALE;
        }
    }

    private void release(boolean all) {
        for (int i = shown.size() - 1; i >= 0; i--) {
            WorldChunk chunk = shown.get(i);
            if (all || chunk.gone || world.reach.view.gapTo(chunk.column, chunk.row) > AHEAD + 1) {
                Objects.requireNonNull(chunk.look).release(pool);
                chunk.look = null;
                shown.set(i, shown.get(shown.size() - 1));
                shown.remove(shown.size() - 1);
            }
        }
    }

    private void findUnbuilt() {
        ChunkRange view = world.reach.view;
        for (int row = view.top - AHEAD; row <= view.bottom + AHEAD; row++) {
            for (int column = view.left - AHEAD; column <= view.right + AHEAD; column++) {
                WorldChunk chunk = world.loadedAt(column, row);
                if (chunk != null && needsBuilding(chunk) && !awaitsNeighbour(chunk)) {
                    unbuilt.add(chunk);
                }
            }
        }
    }

    private static boolean needsBuilding(WorldChunk chunk) {
        ChunkLook look = chunk.look;
        return look == null || look.builtCells != chunk.cellsVersion || look.builtLight != chunk.lightVersion;
    }

    /** Off screen, it is cheaper to light a chunk once than again for each neighbour that arrives. */
    private boolean awaitsNeighbour(WorldChunk chunk) {
        if (world.reach.view.gapTo(chunk.column, chunk.row) == 0) {
            return false;
        }
        for (int i = 0; i < 9; i++) {
            if (world.loadedAt(chunk.column + i % 3 - 1, chunk.row + i / 3 - 1) == null) {
                return true;
            }
        }
        return false;
    }

    private Build build(WorldChunk chunk) {
        ChunkLook look = chunk.look;
        if (look == null) {
            look = new ChunkLook(chunk.layers.size());
            chunk.look = look;
            shown.add(chunk);
        }
        Build build = spare.isEmpty() ? new Build(chunk.layers.size()) : spare.remove();
        build.chunk = chunk;
        build.look = look;
        build.cellsVersion = ChunkLook.STALE;
        if (look.builtCells != chunk.cellsVersion && graphics.keepsMeshes()) {
            build.cellsVersion = chunk.cellsVersion;
            build.texture = -1;
            build.addCells(chunk, world.tiles, inset);
        }
        build.hasLight = look.builtLight != chunk.lightVersion;
        if (build.hasLight) {
            build.addLight(flood.of(chunk));
        }
        look.builtCells = chunk.cellsVersion;
        look.builtLight = chunk.lightVersion;
        return build;
    }

    /** Says how many bytes went to the device. */
    private int upload(Build build) {
        WorldChunk chunk = Objects.requireNonNull(build.chunk);
        ChunkLook look = chunk.look;
        if (look == null || look != build.look) {
            return 0;
        }
        int bytes = build.cellsVersion == ChunkLook.STALE ? 0 : uploadMeshes(build, look);
        if (build.hasLight) {
            look.light = build.isDark ? null : uploadLight(chunk, build.pixels);
            bytes += build.isDark ? 0 : build.pixels.length;
        }
        return bytes;
    }

    private int uploadMeshes(Build build, ChunkLook look) {
        int quads = 0;
        for (int layer = 0; layer < look.meshes.length; layer++) {
            look.quads[layer] = build.quads[layer];
            look.hasLiveTiles[layer] = build.hasLiveTiles[layer];
            if (build.quads[layer] > 0) {
                look.meshes[layer] = look.meshes[layer] == MeshPool.NONE ? pool.take() : look.meshes[layer];
                graphics.writeMesh(look.meshes[layer], build.vertices[layer], build.quads[layer]);
                quads += build.quads[layer];
                texture = build.texture;
            }
        }
        look.shownCells = build.cellsVersion;
        return quads * Batch.FLOATS_PER_QUAD * Float.BYTES;
    }

    private Picture uploadLight(WorldChunk chunk, byte[] pixels) {
        if (!hasSheet) {
            hasSheet = true;
            graphics.createTexture(sheet, SHEET_SIDE, SHEET_SIDE);
        }
        int x = Math.floorMod(chunk.column, SHEET_CHUNKS) * LightFlood.SIDE;
        int y = Math.floorMod(chunk.row, SHEET_CHUNKS) * LightFlood.SIDE;
        graphics.writePixels(sheet, x, y, LightFlood.SIDE, LightFlood.SIDE, pixels);
        return new Picture(sheet, SHEET_SIDE, SHEET_SIDE, x + 1, y + 1, Chunk.SIDE, Chunk.SIDE);
    }
}
