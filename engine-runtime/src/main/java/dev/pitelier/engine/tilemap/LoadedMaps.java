package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.physics.Space;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The maps of the TileMap2D nodes in the tree, as a resource. */
public final class LoadedMaps {
    private final App app;
    private final Content content;
    private final Space space;
    private final Drawing drawing;
    private final Store<LoadedMap> maps;
    private final NodeList nodes;
    private final Changes replaced;
    private final Changes moved;
    private final List<LoadedMap> unsolved = new ArrayList<>();

    LoadedMaps(App app) {
        this.app = app;
        content = app.get(Content.class);
        space = app.get(Space.class);
        drawing = app.get(Drawing.class);
        maps = app.store(LoadedMap.class);
        Tree tree = app.get(Tree.class);
        nodes = tree.list(TileMaps.TILE_MAP_2D);
        replaced = tree.track(TileMaps.TILE_MAP_2D).of(TileMaps.TILE_MAP);
        moved = tree.track(TileMaps.TILE_MAP_2D).ofGlobalTransform();
        tree.listen(new TreeListener() {
            @Override
            public void exiting(Node node) {
                unload(node);
            }
        });
        content.onPatch(patch -> reloadChanged());
        space.beforeUse(this::updatePhysics);
    }

    /** Changes a cell of one node's map, as a script would. A null frame erases it. */
    public void setCell(Node node, int layer, int column, int row, @Nullable String frame, int flips) {
        Cells.checkRange(column, row);
        LoadedMap map = require(node);
        TileLayer cells = map.layer(layer);
        if (frame != null && !cells.usesChunkAt(column, row)) {
            map.checkRoomForChunk();
        }
        int known = map.tiles.size() + cells.chunks.all().size();
        cells.set(column, row, frame == null ? 0 : Chunk.cell(map.tiles.indexOf(frame), flips));
        if (known != map.tiles.size() + cells.chunks.all().size()) {
            drawing.refresh(node);
        }
        edited(map);
    }

    LoadedMap require(Node node) {
        update();
        LoadedMap map = maps.get(node.entity());
        if (map == null) {
            throw ScriptError.runtime(
                    node + " has no map yet. Set its tilemap to a .ptmap file, and add it to the tree.");
        }
        return map;
    }

    void edited(LoadedMap map) {
        if (!map.awaitsPhysics) {
            map.awaitsPhysics = true;
            unsolved.add(map);
        }
    }

    /** Loads the maps of nodes that are new or have been given another. */
    void update() {
        for (Node node = replaced.poll(); node != null; node = replaced.poll()) {
            load(node);
        }
    }

    private void reloadChanged() {
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            if (node != null) {
                load(node);
            }
        }
    }

    private void load(Node node) {
        String path = node.text(TileMaps.TILE_MAP);
        TileMapData data = content.pack().tileMaps().get(path);
        AtlasData atlas = data == null ? null : content.pack().atlases().get(data.atlas());
        LoadedMap known = maps.get(node.entity());
        if (known != null && known.data == data && known.atlas == atlas) {
            return;
        }
        unload(node);
        if (data == null) {
            if (!path.isEmpty()) {
                node.warn("There is no map at " + path + "."
                        + Spelling.suggestion(path, content.pack().tileMaps().keySet()));
            }
            return;
        }
        LoadedMap map = new LoadedMap(node, data, atlas);
        maps.put(node.entity(), map);
        for (int i = 0; i < map.layers.size(); i++) {
            map.painters.add(
                    new LayerPainter(node, map.layers.get(i), i, app.get(Pictures.class), app.get(Clock.class)));
            drawing.attach(node, map.painters.get(i));
        }
        edited(map);
    }

    private void unload(Node node) {
        LoadedMap map = maps.remove(node.entity());
        if (map == null) {
            return;
        }
        unsolved.remove(map);
        for (int i = 0; i < map.layers.size(); i++) {
            map.layers.get(i).removeSolids();
            drawing.detach(node, map.painters.get(i));
        }
    }

    private void updatePhysics() {
        update();
        for (Node node = moved.poll(); node != null; node = moved.poll()) {
            LoadedMap map = maps.get(node.entity());
            if (map != null) {
                map.moved = true;
                edited(map);
            }
        }
        for (int i = 0; i < unsolved.size(); i++) {
            LoadedMap map = unsolved.get(i);
            for (int layer = 0; layer < map.layers.size(); layer++) {
                map.layers.get(layer).updateSolids(space, map.node, layer, map.moved);
            }
            map.moved = false;
            map.awaitsPhysics = false;
        }
        unsolved.clear();
    }
}
