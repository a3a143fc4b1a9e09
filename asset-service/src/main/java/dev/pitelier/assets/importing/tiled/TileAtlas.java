package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.SheetPacker;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.files.Timing;
import dev.pitelier.assets.importing.sheets.ImageImport;
import dev.pitelier.assets.importing.tiled.Tileset.Tile;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The one atlas that a map's tiles come from. If they are all of one sheet, it is that sheet with all its tiles;
 * otherwise those in use are copied to a new one.
 */
final class TileAtlas {
    private final Target target;
    private final Tilesets tilesets;
    private final Map<String, Tile> tiles = new LinkedHashMap<>();
    private final Map<String, AtlasData.Animation> animations = new LinkedHashMap<>();
    private final Map<ForeignFile, BufferedImage> decoded = new HashMap<>();

    TileAtlas(Target target, Tilesets tilesets) {
        this.target = target;
        this.tilesets = tilesets;
    }

    void use(Tile tile) {
        tiles.putIfAbsent(tile.frameName(), tile);
        if (!tile.isAnimated() || animations.containsKey(tile.cellName())) return;
        List<String> frames = new ArrayList<>();
        List<Integer> times = new ArrayList<>();
        for (Element step : tile.details().list("animation")) {
            Tile shown = tile.set()
                    .tile(step.integer("tileid", 0, Integer.MAX_VALUE, -1))
                    .orElseThrow(() -> step.problem(
                            "the animation of tile " + tile.id() + " shows a tile that its tileset lacks"));
            tiles.putIfAbsent(shown.frameName(), shown);
            frames.add(shown.frameName());
            times.add(step.integer("duration", 0, Integer.MAX_VALUE, 100));
        }
        animations.put(tile.cellName(), Timing.of(target, tile.cellName(), frames, times, true));
    }

    /** After {@link #write}, all that the atlas holds. */
    Collection<Tile> tiles() {
        return tiles.values();
    }

    /** False for an animated tile that is here only as a frame of another's animation. */
    boolean shows(Tile tile) {
        return !tile.isAnimated() || animations.containsKey(tile.cellName());
    }

    /** Empty if no tile needs an atlas. */
    Optional<ResPath> write() {
        if (tiles.isEmpty()) return Optional.empty();
        Tile first = tiles.values().iterator().next();
        Tileset set = first.set();
        if (set.isSheet()
                && first.clearColour() < 0
                && set.count() <= ImageImport.MOST_CELLS
                && tiles.values().stream().allMatch(tile -> tile.set().equals(set))) {
            IntStream.range(0, set.count()).forEach(id -> use(set.tile(id).orElseThrow()));
            Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
            tiles.values().forEach(tile -> frames.put(tile.frameName(), tile.part()));
            ImageData size = tilesets.image(first.image());
            // The maps that share a tileset's file share its atlas.
            return Optional.of(target.writeAtlas(
                    set.definition.file().mark(),
                    target.image(first.image()),
                    size.width(),
                    size.height(),
                    frames,
                    animations));
        }
        var packer = new SheetPacker();
        tiles.values().stream()
                .sorted(Comparator.comparing((Tile tile) -> tile.set().name).thenComparingInt(Tile::id))
                .forEach(tile -> packer.add(
                        tile.frameName(),
                        tile.part().width(),
                        tile.part().height(),
                        (to, at) -> SheetPacker.copy(
                                pixelsOf(tile.image()), tile.part(), to, at.x(), at.y(), tile.clearColour())));
        SheetPacker.Sheet sheet = packer.pack(target.source().name());
        ResPath image = target.writeImage(
                target.scene().stem() + "_tiles.png", sheet.image().png().array());
        return Optional.of(target.writeAtlas(
                target.source().mark(),
                image,
                sheet.image().width(),
                sheet.image().height(),
                sheet.frames(),
                animations));
    }

    /** Only the last image is kept: tiles are copied sheet by sheet. */
    private BufferedImage pixelsOf(ForeignFile file) {
        decoded.keySet().retainAll(Set.of(file));
        return decoded.computeIfAbsent(file, unknown -> Rasters.decode(file.name(), file.read()));
    }
}
