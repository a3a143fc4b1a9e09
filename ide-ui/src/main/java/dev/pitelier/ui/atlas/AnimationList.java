package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An atlas's animations, with the chosen one playing. With none chosen, the selected frames play. */
final class AnimationList extends Div {
    private static final double FASTEST = 240;
    private static final double SLOWEST = 0.1;

    private final OpenAtlas atlas;
    private final Supplier<List<String>> selection;
    private final Consumer<List<String>> select;
    private final HtmlContainer preview = Layouts.styled(Layouts.element("pitelier-animation-preview"), "checkered");
    private final Div lines = new Div();
    private final Div form = new Div();
    private final List<PropertyRow> rows;
    private final NativeButton useSelection = Buttons.plain(text("atlas.useSelection"), this::useSelection);
    private String chosen = "";

    private record Clip(String image, List<Frames.Frame> frames, double fps) {}

    AnimationList(OpenAtlas atlas, Supplier<List<String>> selection, Consumer<List<String>> select) {
        this.atlas = atlas;
        this.selection = selection;
        this.select = select;
        rows = List.of(
                atlas.row(
                        Property.text("name", ""),
                        () -> new Value.Text(chosen),
                        value -> rename(((Value.Text) value).value().strip())),
                atlas.row(
                        Property.number("fps", AtlasFile.DEFAULT_FPS).between(SLOWEST, FASTEST),
                        () -> new Value.Real(current().fps()),
                        value -> store(
                                chosen,
                                new AtlasData.Animation(
                                        current().frames(),
                                        ((Value.Real) value).value(),
                                        current().loop()))),
                atlas.row(
                        Property.bool("loop", true),
                        () -> new Value.Bool(current().loop()),
                        value -> store(
                                chosen,
                                new AtlasData.Animation(
                                        current().frames(), current().fps(), ((Value.Bool) value).value()))));
        rows.forEach(form::add);
        form.add(Layouts.div(
                "row group-line",
                useSelection,
                Layouts.div("grow"),
                Buttons.tool("trash", text("atlas.removeAnimation"), this::removeChosen)));
        PropertyGroup group = new PropertyGroup(new Icon("film", "blue"), text("atlas.animations"));
        group.addRows(lines);
        if (atlas.canEdit()) {
            group.addRows(
                    form,
                    Layouts.div("row group-line", Buttons.plain("plus", text("atlas.newAnimation"), this::create)));
        }
        add(preview, group);
    }

    void refresh() {
        lines.removeAll();
        atlas.data().animations().forEach((name, animation) -> {
            NativeButton line = Buttons.button(
                    "entry",
                    () -> choose(name),
                    Layouts.span("grow", name),
                    Layouts.span("muted", String.valueOf(animation.frames().size())));
            Buttons.setPressed(line, name.equals(chosen));
            lines.add(line);
        });
        form.setVisible(atlas.data().animations().containsKey(chosen));
        rows.forEach(PropertyRow::refresh);
        useSelection.setEnabled(
                !selection.get().isEmpty() && !selection.get().equals(current().frames()));
        List<String> playing = selection.get().isEmpty() ? current().frames() : selection.get();
        preview.getElement()
                .setPropertyBean(
                        "clip",
                        new Clip(
                                atlas.sheetAddress(),
                                Frames.named(atlas.data(), playing),
                                current().fps()));
    }

    private AtlasData.Animation current() {
        return requireNonNullElse(
                atlas.data().animations().get(chosen),
                new AtlasData.Animation(
                        atlas.data().frames().keySet().stream().limit(1).toList(), AtlasFile.DEFAULT_FPS, true));
    }

    private void choose(String name) {
        chosen = name;
        select.accept(current().frames());
    }

    private void create() {
        List<String> frames = selection.get();
        if (frames.isEmpty()) {
            throw Refusal.invalid(text("atlas.selectFirst"));
        }
        FormDialog.prompt(
                text("atlas.newAnimation"),
                text("dashboard.name"),
                Names.free("idle", atlas.data().animations().keySet()),
                text("file.create"),
                name -> {
                    if (atlas.data().animations().containsKey(name)) {
                        throw Refusal.invalid(text("file.taken", name));
                    }
                    store(name, new AtlasData.Animation(frames, AtlasFile.DEFAULT_FPS, true));
                    choose(name);
                });
    }

    private void useSelection() {
        store(
                chosen,
                new AtlasData.Animation(
                        selection.get(), current().fps(), current().loop()));
    }

    private void rename(String wanted) {
        atlas.rename(text("atlas.renameAnimation"), true, chosen, wanted);
        choose(wanted);
    }

    private void removeChosen() {
        String name = chosen;
        atlas.edit(text("atlas.removeAnimation"), file -> AtlasEdits.removeAnimation(file, name));
    }

    private void store(String name, AtlasData.Animation animation) {
        atlas.edit(text("atlas.animations"), file -> AtlasEdits.setAnimation(file, name, animation));
    }
}
