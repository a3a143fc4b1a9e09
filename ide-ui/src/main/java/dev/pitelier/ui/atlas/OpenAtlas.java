package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.atlas.Terrain;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.AtlasRenames;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ui.fields.FileChoices;
import dev.pitelier.ui.fields.PropertyRow;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The atlas of one tab, as it was when it last could be read. */
final class OpenAtlas {
    private final OpenProject project;
    private ResPath path;
    private AtlasData data;
    private Map<String, Terrain> terrains;

    OpenAtlas(OpenProject project, ResPath path) {
        this.project = project;
        this.path = path;
        data = project.atlas(path);
        terrains = project.atlasFile(path).terrains();
    }

    OpenProject project() {
        return project;
    }

    boolean canEdit() {
        return project.canEdit();
    }

    AtlasData data() {
        return data;
    }

    Map<String, Terrain> terrains() {
        return terrains;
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
        terrains = project.atlasFile(path).terrains();
    }

    /** Scenes, maps and scripts follow, in the same step. */
    void rename(String label, boolean isAnimation, String from, String to) {
        ResPath file = path;
        List<ResPath> unsure = new ArrayList<>();
        project.change(label, draft -> unsure.addAll(AtlasRenames.rename(draft, file, isAnimation, from, to)));
        if (!unsure.isEmpty()) {
            Toasts.problem(text(
                    "atlas.stillNamed", from, unsure.stream().map(ResPath::path).collect(Collectors.joining(", "))));
        }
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
