package dev.pitelier.ui.tiles;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.maps.MapEdit;
import dev.pitelier.assets.maps.MapEditor;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The selected tile map's layers, tiles and painting tools. */
public final class TileDock extends Section {
    static final String MAP_KEY = "tilemap";

    private final OpenProject project;
    private final OpenScene scene;
    private final HtmlContainer palette = Layouts.element("pitelier-tile-palette");
    private final Div advice = Layouts.div("panel unless-empty");
    private final LayerList layers;
    private List<Object> shown = List.of();

    /** The layer that the palette and the viewport's tool work on. */
    private record Painted(
            String node,
            String path,
            int layer,
            double tileWidth,
            double tileHeight,
            List<Double> offset,
            String image,
            List<Frames.Frame> frames,
            List<Brush> terrains,
            List<String> solid,
            List<List<Object>> cells) {}

    private record Brush(String name, List<BrushTile> tiles) {}

    private record BrushTile(String frame, int neighbours) {}

    private record Chosen(String frame) {}

    public TileDock(OpenProject project, OpenScene scene) {
        this.project = project;
        this.scene = scene;
        layers = new LayerList(project, this::refresh);
        addClassNames("dock", "tile-dock");
        getElement().setAttribute("aria-label", text("tiles.title"));
        add(advice, palette, layers);
        Events.on(palette, "palette-frame", Chosen.class, chosen -> layers.chooseTile(chosen.frame()));
        scene.onSelection(source -> refresh());
        project.onChange(change -> refresh());
        refresh();
    }

    private void refresh() {
        Optional<ExpandedNode> node = scene.single().filter(each -> project.canEdit() && holdsMap(each));
        setClassName("behind", node.isEmpty());
        Optional<ResPath> file = node.flatMap(each -> scene.fileIn(each, MAP_KEY));
        advice.removeAll();
        Optional<String> fault = file.flatMap(path -> Refusals.of(() -> show(node.get(), path)));
        boolean painting = file.isPresent() && fault.isEmpty();
        palette.setClassName("behind", !painting);
        layers.setClassName("behind", !painting);
        if (!painting) {
            showNothing();
            node.ifPresent(each -> advice.add(fault.<Component>map(reason -> Layouts.notice("error", reason))
                    .orElseGet(() -> start(each))));
        }
    }

    private boolean holdsMap(ExpandedNode node) {
        return project.catalog().property(node.node().type(), MAP_KEY) != null;
    }

    private void showNothing() {
        shown = List.of();
        palette.getElement().setProperty("painted", null);
    }

    private void show(ExpandedNode node, ResPath path) {
        TileMapData map = project.map(path);
        AtlasFile file = project.atlasFile(project.resolve(path, map.atlas())
                .orElseThrow(() -> Refusal.notFound(text("documents.missing", map.atlas()))));
        AtlasData atlas = file.data(project.files());
        List<String> tiles = Stream.concat(atlas.frames().keySet().stream(), atlas.animations().keySet().stream())
                .distinct()
                .toList();
        layers.show(path, map, tiles);
        if (map.layers().isEmpty()) {
            showNothing();
            return;
        }
        String image = Frames.sheetAddress(project, atlas);
        List<Object> now =
                List.of(node.id(), path, project.files().stamp(path), atlas, file.terrains(), image, layers.current());
        if (!now.equals(shown)) {
            shown = now;
            TileMapData.Layer layer = map.layers().get(layers.current());
            palette.getElement()
                    .setPropertyBean(
                            "painted",
                            new Painted(
                                    node.id(),
                                    path.toString(),
                                    layers.current(),
                                    map.tileWidth(),
                                    map.tileHeight(),
                                    List.of(layer.offset().x(), layer.offset().y()),
                                    image,
                                    Frames.named(atlas, tiles),
                                    brushes(file, tiles),
                                    LayerList.solidTiles(layer, tiles),
                                    cellsOf(map, layer)));
        }
    }

    private static List<Brush> brushes(AtlasFile atlas, List<String> order) {
        List<Brush> brushes = new ArrayList<>();
        atlas.terrains().forEach((name, terrain) -> {
            List<BrushTile> tiles = order.stream()
                    .filter(terrain.tiles()::containsKey)
                    .map(tile ->
                            new BrushTile(tile, requireNonNull(terrain.tiles().get(tile))))
                    .toList();
            if (!tiles.isEmpty()) {
                brushes.add(new Brush(name, tiles));
            }
        });
        return brushes;
    }

    private static List<List<Object>> cellsOf(TileMapData map, TileMapData.Layer layer) {
        TileCells cells = layer.cells();
        return IntStream.range(0, cells.size())
                .mapToObj(cell -> List.<Object>of(
                        cells.column(cell), cells.row(cell), map.frames().get(cells.frame(cell)), cells.flips(cell)))
                .toList();
    }

    private Component start(ExpandedNode node) {
        return Layouts.emptyState(
                "grid-3x3",
                text("tiles.noMap"),
                Buttons.primary(
                        text("tiles.newMap"),
                        () -> FilePrompts.picker(project, FileKind.ATLAS, atlas -> create(node, atlas))
                                .open(text("tiles.chooseAtlas"), text("tiles.noAtlas"))));
    }

    private void create(ExpandedNode node, ResPath atlas) {
        AtlasData.Frame tile = project.atlas(atlas).frames().values().iterator().next();
        FilePrompts.askNew(
                project,
                text("tiles.newMap"),
                "maps/" + Names.snakeCase(node.node().name()) + ".ptmap",
                path -> {
                    scene.edit(
                            text("tiles.newMap"),
                            new SceneEdit.SetProperty(node.id(), MAP_KEY, TomlValue.of(path.toString())),
                            draft -> {
                                // What a beginner paints first is ground to stand on.
                                MapEdit solid = new MapEdit.SetLayerKey(0, LayerList.COLLIDES, TomlValue.of(true));
                                draft.writeText(
                                        path,
                                        MapEditor.apply(
                                                path, MapFile.blank(atlas, tile.width(), tile.height()), solid));
                            });
                    palette.getElement().callJsFunction("use", "brush");
                });
    }
}
