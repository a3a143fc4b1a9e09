package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.component.html.Div;
import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ui.fields.PropertyGroup;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.widgets.Icon;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** One frame's name and rectangle. */
final class FrameForm extends Div {
    private final OpenAtlas atlas;
    private final String name;
    private final List<PropertyRow> rows;

    FrameForm(OpenAtlas atlas, String name, Consumer<String> renamed) {
        this.atlas = atlas;
        this.name = name;
        PropertyRow naming = atlas.row(Property.text("name", ""), () -> new Value.Text(name), value -> {
            String wanted = ((Value.Text) value).value().strip();
            atlas.rename(text("atlas.renameFrame"), false, name, wanted);
            renamed.accept(wanted);
        });
        rows = List.of(
                naming,
                measure(
                        "x",
                        0,
                        AtlasData.Frame::x,
                        (old, x) -> new AtlasData.Frame(x, old.y(), old.width(), old.height())),
                measure(
                        "y",
                        0,
                        AtlasData.Frame::y,
                        (old, y) -> new AtlasData.Frame(old.x(), y, old.width(), old.height())),
                measure(
                        "width",
                        1,
                        AtlasData.Frame::width,
                        (old, width) -> new AtlasData.Frame(old.x(), old.y(), width, old.height())),
                measure(
                        "height",
                        1,
                        AtlasData.Frame::height,
                        (old, height) -> new AtlasData.Frame(old.x(), old.y(), old.width(), height)));
        PropertyGroup group = new PropertyGroup(new Icon("square-dashed", "muted"), text("atlas.frame"));
        rows.forEach(group::addRows);
        add(group);
    }

    /** Gives false, and does nothing, if this form is another frame's. */
    boolean refreshIfOf(String frame) {
        if (frame.equals(name)) {
            rows.forEach(PropertyRow::refresh);
        }
        return frame.equals(name);
    }

    private AtlasData.Frame frame() {
        return requireNonNullElse(atlas.data().frames().get(name), new AtlasData.Frame(0, 0, 1, 1));
    }

    private PropertyRow measure(
            String key,
            int least,
            ToIntFunction<AtlasData.Frame> read,
            BiFunction<AtlasData.Frame, Integer, AtlasData.Frame> with) {
        return atlas.row(
                Property.integer(key, least).between(least, Limits.IMAGE_SIDE),
                () -> new Value.Int(read.applyAsInt(frame())),
                value -> {
                    AtlasData.Frame changed = with.apply(frame(), (int) ((Value.Int) value).value());
                    atlas.edit(text("field.set", key), file -> AtlasEdits.setFrame(file, name, changed));
                });
    }
}
