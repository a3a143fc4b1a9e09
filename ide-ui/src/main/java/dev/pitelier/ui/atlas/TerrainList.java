package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.Terrain;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** An atlas's terrains. While one is chosen, the sheet shows which neighbours each tile joins, and clicks change that. */
final class TerrainList extends Div {
    private final OpenAtlas atlas;
    private final Component sheet;
    private final Supplier<List<String>> selection;
    private final Div lines = new Div();
    private final Div form = new Div();
    private final PropertyRow naming;
    private String chosen = "";

    /** @param neighbour its bit, or -1 for the tile itself */
    private record Clicked(String frame, int neighbour) {}

    TerrainList(OpenAtlas atlas, Component sheet, Supplier<List<String>> selection) {
        this.atlas = atlas;
        this.sheet = sheet;
        this.selection = selection;
        naming = atlas.row(
                Property.text("name", ""),
                () -> new Value.Text(chosen),
                value -> rename(((Value.Text) value).value().strip()));
        form.add(
                naming,
                Layouts.note(text("terrain.advice")),
                Layouts.div(
                        "row group-line",
                        Buttons.plain(text("terrain.done"), () -> choose("")),
                        Layouts.div("grow"),
                        Buttons.tool("trash", text("terrain.remove"), this::removeChosen)));
        PropertyGroup group = new PropertyGroup(new Icon("mountain", "green"), text("terrain.title"));
        group.addRows(
                lines, form, Layouts.div("row group-line", Buttons.plain("plus", text("terrain.new"), this::create)));
        add(group);
        Events.on(sheet, "sheet-terrain", Clicked.class, this::toggle);
    }

    void refresh() {
        lines.removeAll();
        atlas.terrains().forEach((name, terrain) -> {
            NativeButton line = Buttons.button(
                    "entry",
                    () -> choose(name.equals(chosen) ? "" : name),
                    Layouts.span("grow", name),
                    Layouts.span("muted", String.valueOf(terrain.tiles().size())));
            Buttons.setPressed(line, name.equals(chosen));
            lines.add(line);
        });
        Terrain terrain = atlas.terrains().get(chosen);
        form.setVisible(terrain != null);
        naming.refresh();
        if (terrain == null) {
            sheet.getElement().setProperty("terrain", null);
        } else {
            sheet.getElement().setPropertyBean("terrain", terrain);
        }
    }

    private void choose(String name) {
        chosen = name;
        refresh();
    }

    private void create() {
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>(atlas.data().frames());
        frames.keySet().retainAll(selection.get());
        if (frames.isEmpty()) {
            throw Refusal.invalid(text("terrain.selectFirst"));
        }
        FormDialog.prompt(
                text("terrain.new"),
                text("dashboard.name"),
                Names.free("ground", atlas.terrains().keySet()),
                text("file.create"),
                name -> {
                    requireFree(name);
                    atlas.edit(text("terrain.new"), file -> AtlasEdits.addTerrain(file, name, Terrain.asDrawn(frames)));
                    choose(name);
                });
    }

    private void requireFree(String name) {
        if (name.isEmpty()) {
            throw Refusal.invalid(text("terrain.needsName"));
        }
        if (atlas.terrains().containsKey(name)) {
            throw Refusal.invalid(text("file.taken", name));
        }
    }

    private void toggle(Clicked clicked) {
        String name = chosen;
        atlas.edit(text("terrain.title"), file -> {
            Terrain terrain = file.terrains().get(name);
            if (terrain == null) {
                return file;
            }
            Integer had = terrain.tiles().get(clicked.frame());
            int bit = clicked.neighbour() < 0 ? 0 : 1 << clicked.neighbour();
            Integer now = had != null && bit == 0 ? null : Integer.valueOf(requireNonNullElse(had, 0) ^ bit);
            return AtlasEdits.setTerrainTile(file, name, clicked.frame(), now);
        });
    }

    private void rename(String wanted) {
        String name = chosen;
        if (!wanted.equals(name)) {
            requireFree(wanted);
            atlas.edit(text("terrain.title"), file -> AtlasEdits.renameTerrain(file, name, wanted));
            choose(wanted);
        }
    }

    private void removeChosen() {
        String name = chosen;
        atlas.edit(text("terrain.remove"), file -> AtlasEdits.removeTerrain(file, name));
    }
}
