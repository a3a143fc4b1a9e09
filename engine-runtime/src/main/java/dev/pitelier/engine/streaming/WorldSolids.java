package dev.pitelier.engine.streaming;

import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.physics.Space;
import dev.pitelier.engine.physics.Terrain;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.SolidBuilder;
import dev.pitelier.engine.tilemap.SolidCells;
import dev.pitelier.engine.tilemap.Tile;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world as physics sees it: the merged rectangles of its chunks, and a frontier where nothing has loaded yet. */
final class WorldSolids implements Space.Frontier {
    /** A layer that collides. */
    private record Solid(int index, TileMapData.Layer data, SolidCells cells) {}

    private final World world;
    private final Space space;
    private final List<Solid> solids = new ArrayList<>();
    private final List<Terrain> terrains = new ArrayList<>();
    private final List<SolidBuilder> builders = new ArrayList<>();
    private final List<WorldChunk> stale = new ArrayList<>();
    private final Bounds area = new Bounds();
    private final ChunkRange range = new ChunkRange();
    private @Nullable Node owner;

    WorldSolids(World world, Space space) {
        this.world = world;
        this.space = space;
        List<TileMapData.Layer> layers = world.recipe.map().layers();
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).collisionEnabled()) {
                solids.add(new Solid(i, layers.get(i), new SolidCells(layers.get(i), world.tiles)));
            }
        }
    }

    /** Whether a cell is solid from every side in some layer, which also makes it dim light. */
    boolean isOpaque(WorldChunk chunk, int index) {
        for (int i = 0; i < solids.size(); i++) {
            Solid solid = solids.get(i);
            Tile tile = solid.cells.tileOf(chunk.layers.get(solid.index).cells[index]);
            if (tile != null && !tile.oneWay) {
                return true;
            }
        }
        return false;
    }

    void touch(WorldChunk chunk) {
        if (owner != null && !chunk.awaitsPhysics) {
            chunk.awaitsPhysics = true;
            stale.add(chunk);
        }
    }

    void remove(WorldChunk chunk) {
        for (Chunk layer : chunk.layers) {
            if (layer.solids != null) {
                layer.solids.clear();
                layer.solids = null;
            }
        }
    }

    /** Follows the node, after it has moved. */
    void follow() {
        terrains.forEach(Terrain::follow);
    }

    /** Brings physics up to date with the cells, and with whether the world has an active node. */
    void update() {
        Node node = world.node != null && world.node.isActive() ? world.node : null;
        if (!Objects.equals(node, owner)) {
            leave();
            enter(node);
        }
        for (int i = 0; i < stale.size(); i++) {
            WorldChunk chunk = stale.get(i);
            chunk.awaitsPhysics = false;
            for (int solid = 0; solid < terrains.size() && !chunk.gone; solid++) {
                Chunk layer = chunk.layers.get(solids.get(solid).index);
                if (layer.solids == null) {
                    layer.solids = terrains.get(solid).newPatch();
                }
                builders.get(solid).rebuild(layer, layer.solids);
            }
        }
        stale.clear();
    }

    @Override
    public boolean isUnknown(int bodyLayer, int mask, double left, double top, double right, double bottom) {
        for (int i = 0; owner != null && i < solids.size(); i++) {
            TileMapData.Layer layer = solids.get(i).data;
            if ((layer.collisionLayer() & mask) != 0 && (layer.collisionMask() & bodyLayer) != 0) {
                area.setEmpty();
                for (int corner = 0; corner < 4; corner++) {
                    double x = corner < 2 ? left : right;
                    double y = corner % 2 == 0 ? top : bottom;
                    area.include(
                            owner.global().toLocalX(x, y) - layer.offset().x(),
                            owner.global().toLocalY(x, y) - layer.offset().y());
                }
                if (!isLoaded()) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isLoaded() {
        range.cover(area, world.tiles, Integer.MAX_VALUE);
        for (int row = range.top; row <= range.bottom; row++) {
            for (int column = range.left; column <= range.right; column++) {
                if (world.loadedAt(column, row) == null) {
                    return false;
                }
            }
        }
        return true;
    }

    private void leave() {
        world.chunks.forEach(this::remove);
        terrains.forEach(Terrain::remove);
        terrains.clear();
        builders.clear();
        space.removeFrontier(this);
    }

    private void enter(@Nullable Node node) {
        owner = node;
        if (node == null) {
            return;
        }
        for (Solid solid : solids) {
            terrains.add(space.addTerrain(
                    node,
                    node.id() + "_layer_" + solid.index,
                    solid.data.collisionLayer(),
                    solid.data.collisionMask()));
            builders.add(new SolidBuilder(node, solid.data, world.tiles));
        }
        space.addFrontier(this);
        for (WorldChunk chunk : world.chunks) {
            if (chunk.loaded) {
                touch(chunk);
            }
        }
    }
}
