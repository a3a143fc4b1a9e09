package dev.pitelier.ui.tiles;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.maps.MapEdit;
import dev.pitelier.assets.maps.MapEditor;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A map's layers, the topmost first, and which of their tiles are solid. */
final class LayerList extends Div {
    static final String COLLIDES = "collision_enabled";

    private final OpenProject project;
    private final Runnable layerChosen;
    private final Div lines = new Div();
    private final Checkbox solidLayer = new Checkbox(text("tiles.solidLayer"));
    private final Checkbox solidTile = new Checkbox();
    private @Nullable Shown shown;
    private List<Object> listed = List.of();
    private int current;
    private String tile = "";

    private record Shown(ResPath path, TileMapData map, List<String> tiles) {}

    LayerList(OpenProject project, Runnable layerChosen) {
        this.project = project;
        this.layerChosen = layerChosen;
        addClassName("tile-layers");
        BooleanSupplier any = () -> count() > 0;
        List<Action> changing = List.of(
                Action.of(text("tiles.renameLayer"), "pencil", this::rename).when(any),
                Action.of(text("tiles.collisions"), "layers", this::showCollisions)
                        .when(any),
                Action.of(text("tiles.raise"), "arrow-up", () -> shift(1)).when(() -> current < count() - 1),
                Action.of(text("tiles.lower"), "arrow-down", () -> shift(-1)).when(() -> current > 0),
                Action.of(
                                text("tiles.removeLayer"),
                                "trash",
                                () -> edit(text("tiles.removeLayer"), new MapEdit.RemoveLayer(current)))
                        .when(any));
        add(
                Layouts.div(
                        "strip",
                        new H2(text("tiles.layers")),
                        Buttons.tool("plus", text("tiles.addLayer"), this::addLayer),
                        Menus.tool("ellipsis", text("tiles.more"), List.of(changing))),
                lines,
                Layouts.div("stack tile-solidity", solidLayer, solidTile));
        onToggle(solidLayer, on -> setKey(current, COLLIDES, TomlValue.of(on)));
        onToggle(solidTile, this::setTileSolid);
    }

    private static void onToggle(Checkbox box, Consumer<Boolean> change) {
        box.addValueChangeListener(event -> {
            if (event.isFromClient()) {
                Refusals.shown(() -> change.accept(event.getValue()));
            }
        });
    }

    static List<String> solidTiles(TileMapData.Layer layer, List<String> tiles) {
        return layer.collisionEnabled() ? requireNonNullElse(layer.solidFrames(), tiles) : List.of();
    }

    int current() {
        return current;
    }

    void chooseTile(String frame) {
        tile = frame;
        showSolidity();
    }

    void show(ResPath path, TileMapData map, List<String> tiles) {
        boolean sameMap = shown != null && shown.path().equals(path);
        shown = new Shown(path, map, tiles);
        current = sameMap ? Math.max(0, Math.min(current, count() - 1)) : 0;
        List<Object> now = List.of(
                current,
                map.layers().stream()
                        .map(layer -> List.of(layer.name(), layer.visible()))
                        .toList());
        if (!now.equals(listed)) {
            listed = now;
            lines.removeAll();
            IntStream.range(0, count())
                    .forEach(index ->
                            lines.addComponentAsFirst(line(index, map.layers().get(index))));
        }
        showSolidity();
    }

    private void showSolidity() {
        solidLayer.setVisible(count() > 0);
        solidLayer.setValue(count() > 0 && layer().collisionEnabled());
        solidTile.setVisible(solidLayer.getValue() && !tile.isEmpty());
        solidTile.setLabel(text("tiles.solidTile", tile));
        solidTile.setValue(count() > 0
                && solidTiles(layer(), requireNonNull(shown).tiles()).contains(tile));
    }

    private Component line(int index, TileMapData.Layer layer) {
        NativeButton choose = Buttons.button("button quiet", () -> choose(index), Layouts.span("clip", layer.name()));
        choose.getElement().setAttribute("aria-current", String.valueOf(index == current));
        String toggle = layer.visible() ? text("tiles.hide", layer.name()) : text("tiles.show", layer.name());
        return Layouts.div(
                "row tile-layer",
                choose,
                Buttons.tool(
                        layer.visible() ? "eye" : "eye-off",
                        toggle,
                        () -> setKey(index, "visible", TomlValue.of(!layer.visible()))));
    }

    private int count() {
        return shown == null ? 0 : shown.map().layers().size();
    }

    private TileMapData.Layer layer() {
        return requireNonNull(shown).map().layers().get(current);
    }

    private void choose(int index) {
        current = index;
        layerChosen.run();
    }

    private void addLayer() {
        FormDialog.prompt(
                text("tiles.addLayer"),
                text("dashboard.name"),
                text("tiles.layerName", count() + 1),
                text("file.create"),
                name -> {
                    edit(text("tiles.addLayer"), new MapEdit.AddLayer(unused(name, count()), count()));
                    choose(count() - 1);
                });
    }

    private void rename() {
        FormDialog.prompt(
                text("tiles.renameLayer"),
                text("dashboard.name"),
                layer().name(),
                text("dashboard.rename"),
                name -> setKey(current, "name", TomlValue.of(unused(name, current))));
    }

    /** Scripts know a layer by its name, so no two may share one. */
    private String unused(String name, int own) {
        List<TileMapData.Layer> layers = requireNonNull(shown).map().layers();
        if (IntStream.range(0, count())
                .anyMatch(index -> index != own && layers.get(index).name().equals(name))) {
            throw Refusal.invalid(text("tiles.nameTaken", name));
        }
        return name;
    }

    private void showCollisions() {
        new LayerCollisions(project, this::layer, (key, value) -> setKey(current, key, value.orElse(null))).show();
    }

    private void shift(int step) {
        edit(text("tiles.layers"), new MapEdit.MoveLayer(current, current + step));
        choose(current + step);
    }

    private void setTileSolid(boolean solid) {
        List<String> tiles = requireNonNull(shown).tiles();
        List<String> before = solidTiles(layer(), tiles);
        List<String> after = tiles.stream()
                .filter(each -> each.equals(tile) ? solid : before.contains(each))
                .toList();
        setKey(current, "solid_frames", after.equals(tiles) ? null : TomlValue.strings(after));
    }

    private void setKey(int layer, String key, @Nullable TomlValue value) {
        edit(text("field.set", PropertyRow.labelOf(key)), new MapEdit.SetLayerKey(layer, key, value));
    }

    private void edit(String label, MapEdit edit) {
        ResPath path = requireNonNull(shown).path();
        project.editText(label, path, text -> MapEditor.apply(path, text, edit));
    }
}
