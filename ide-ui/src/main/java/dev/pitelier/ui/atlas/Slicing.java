package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Asks how to cut a picture into a grid. The browser shows the grid as it is set, and leaves out empty cells. */
final class Slicing {
    private final ResPath image;
    private final HtmlContainer slicer = Layouts.element("pitelier-slicer");
    private Grid grid = new Grid(0, 0, List.of());

    /** A sheet's size, and its frames by name. */
    record Sliced(int width, int height, Map<String, AtlasData.Frame> frames) {}

    private record Grid(int width, int height, List<AtlasData.Frame> cells) {}

    Slicing(OpenProject project, ResPath image) {
        this.image = image;
        slicer.getElement().setAttribute("src", project.addressOf(image));
        Events.on(slicer, "slicer-grid", Grid.class, reported -> grid = reported);
    }

    void ask(Consumer<Sliced> use) {
        Layouts.styled(new FormDialog(text("atlas.sliceTitle", image.name()), slicer), "wide")
                .ask(text("atlas.slice"), () -> {
                    if (grid.cells().isEmpty()) {
                        throw Refusal.invalid(text("atlas.noCells"));
                    }
                    Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
                    grid.cells().forEach(cell -> frames.put(Names.snakeCase(image.stem()) + "_" + frames.size(), cell));
                    use.accept(new Sliced(grid.width(), grid.height(), frames));
                });
    }
}
