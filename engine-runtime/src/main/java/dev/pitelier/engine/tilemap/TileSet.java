package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tiles of one map, by index and by name. It grows when a script sets a cell to a frame that is new to it. */
public final class TileSet {
    public final double cellWidth;
    public final double cellHeight;

    /** The longest side of any tile's picture, which is how far one may reach outside its cell. */
    public double longestSide;

    private final TileMapData map;
    private final @Nullable AtlasData atlas;
    private final boolean stretches;
    private final List<Tile> tiles = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    public TileSet(TileMapData map, @Nullable AtlasData atlas) {
        this.map = map;
        this.atlas = atlas;
        cellWidth = map.tileWidth();
        cellHeight = map.tileHeight();
        stretches = atlas == null || isScaledGrid(atlas);
        for (String name : map.frames()) {
            add(name);
        }
    }

    public Tile get(int index) {
        return tiles.get(index);
    }

    public int size() {
        return tiles.size();
    }

    /** The index of a frame or animation; an error for a name that the atlas lacks. */
    public int indexOf(String name) {
        Integer index = indexes.get(name);
        if (index != null) {
            return index;
        }
        if (atlas != null
                && !atlas.frames().containsKey(name)
                && !atlas.animations().containsKey(name)) {
            throw ScriptError.value(map.atlas() + " has no frame named \"" + name + "\"."
                    + Spelling.suggestion(name, atlas.frames().keySet()));
        }
        return add(name);
    }

    /** The index of a name that was saved. One that the atlas has since lost is kept, and drawn as missing. */
    public int indexOfStored(String name) {
        Integer index = indexes.get(name);
        return index == null ? add(name) : index;
    }

    public void findPictures(Pictures pictures, Node node) {
        for (Tile tile : tiles) {
            for (int i = 0; i < tile.pictures.length; i++) {
                tile.pictures[i] = pictures.frameFor(node, map.atlas(), tile.frames.get(i));
            }
        }
    }

    private int add(String name) {
        AtlasData.Animation animation = atlas == null || atlas.frames().containsKey(name)
                ? null
                : atlas.animations().get(name);
        List<String> frames = animation == null || animation.frames().isEmpty() ? List.of(name) : animation.frames();
        AtlasData.Frame frame =
                atlas == null || stretches ? null : atlas.frames().get(frames.get(0));
        Tile tile = new Tile(
                name,
                frames,
                animation == null ? 0 : animation.fps(),
                frame == null ? cellWidth : frame.width(),
                frame == null ? cellHeight : frame.height(),
                map);
        longestSide = Math.max(longestSide, Math.max(tile.width, tile.height));
        tiles.add(tile);
        indexes.put(name, tiles.size() - 1);
        return tiles.size() - 1;
    }

    /** Frames that are all alike, and shaped like the cell, fill it. Others keep their size, as props do. */
    private boolean isScaledGrid(AtlasData sheet) {
        int width = -1;
        for (AtlasData.Frame frame : sheet.frames().values()) {
            if ((width >= 0 && frame.width() != width) || frame.width() * cellHeight != frame.height() * cellWidth) {
                return false;
            }
            width = frame.width();
        }
        return true;
    }
}
