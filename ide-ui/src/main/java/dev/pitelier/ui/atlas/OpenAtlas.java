package dev.pitelier.ui.atlas;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ui.fields.FileChoices;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.OpenProject;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The atlas of one tab, as it was when it last could be read. */
final class OpenAtlas {
    private final OpenProject project;
    private ResPath path;
    private AtlasData data;

    OpenAtlas(OpenProject project, ResPath path) {
        this.project = project;
        this.path = path;
        data = project.atlas(path);
    }

    OpenProject project() {
        return project;
    }

    AtlasData data() {
        return data;
    }

    ResPath image() {
        return ResPath.of(data.image());
    }

    String sheetAddress() {
        return Frames.sheetAddress(project, data);
    }

    void moveTo(ResPath to) {
        path = to;
    }

    void reload() {
        data = project.atlas(path);
    }

    void edit(String label, UnaryOperator<AtlasFile> edit) {
        ResPath file = path;
        project.editText(
                label,
                file,
                text -> edit.apply(AtlasFile.parse(file, text)).document().text());
    }

    /** A row for a value that the file always holds, and so has nothing to revert to. */
    PropertyRow row(Property property, Supplier<Value> value, Consumer<Value> store) {
        return new PropertyRow(property, new FileChoices(project), new PropertyRow.Binding() {
            @Override
            public Value value() {
                return value.get();
            }

            @Override
            public void change(UnaryOperator<Value> change) {
                store.accept(change.apply(value.get()));
            }
        });
    }
}
