package dev.pitelier.ui.atlas;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.internal.JacksonUtils;
import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An atlas's sheet with its frames, and beside it the selected frame, the animations and the terrains. */
public final class AtlasPage implements DocumentPage {
    private final OpenAtlas atlas;
    private final HtmlContainer sheet = Layouts.element("pitelier-sheet");
    private final Div fault = new Div();
    private final Div frameForm = new Div();
    private final AnimationList animations;
    private final TerrainList terrains;
    private final Actions tools = new Actions();
    private final Div page;
    private List<String> selection = List.of();
    private List<Object> shown = List.of();

    private record Selected(List<String> names) {}

    private AtlasPage(Workbench workbench, ResPath path) {
        OpenProject project = workbench.project();
        atlas = new OpenAtlas(project, path);
        animations = new AnimationList(atlas, () -> selection, this::select);
        terrains = new TerrainList(atlas, sheet, () -> selection);
        Action remove = Action.of(text("atlas.removeFrames"), "trash", this::removeFrames)
                .when(() -> !selection.isEmpty());
        Div bar = Layouts.div(
                "strip ruled document-tools",
                Layouts.span("muted grow clip", text("atlas.advice")),
                Buttons.plain(
                        "pencil",
                        text("atlas.draw"),
                        () -> workbench.documents().open(atlas.image())),
                Buttons.plain(
                        "layout-grid",
                        text("atlas.slice"),
                        () -> new Slicing(project, atlas.image()).ask(this::replaceFrames)),
                tools.tool(remove));
        page = Layouts.div(
                "panel atlas-page",
                bar,
                fault,
                Layouts.div("docks-across", sheet, Layouts.div("dock atlas-side", animations, frameForm, terrains)));
        Stream.of(bar, frameForm, terrains).forEach(controls -> controls.setVisible(atlas.canEdit()));
        Events.on(sheet, "sheet-select", Selected.class, selected -> select(selected.names()));
        Events.on(sheet, "sheet-draw", AtlasData.Frame.class, box -> {
            String name = Names.free("frame", atlas.data().frames().keySet());
            atlas.edit(text("atlas.addFrame"), file -> AtlasEdits.setFrame(file, name, box));
            select(List.of(name));
        });
    }

    public static void install(Workbench workbench) {
        workbench.documents().addKind(DocumentKind.of(FileKind.ATLAS, path -> new AtlasPage(workbench, path)));
    }

    /** Opens a picture's atlas, which is first made by slicing if there is none. */
    public static void openFor(Workbench workbench, ResPath image) {
        OpenProject project = workbench.project();
        ResPath path = image.sibling(image.stem() + ".ptatlas");
        if (project.files().exists(path)) {
            workbench.documents().open(path);
            return;
        }
        new Slicing(project, image).ask(sliced -> {
            String content = TomlWriter.document(
                    AtlasFile.toToml(image.toString(), sliced.width(), sliced.height(), sliced.frames(), Map.of()));
            project.change(text("atlas.slice"), draft -> draft.writeText(path, content));
            workbench.documents().open(path);
        });
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void moved(ResPath to) {
        atlas.moveTo(to);
    }

    @Override
    public void show(ResPath path) {
        fault.removeAll();
        Refusals.of(atlas::reload).ifPresent(reason -> fault.add(Layouts.notice("error", reason)));
        List<Object> now = List.of(atlas.data(), atlas.terrains(), atlas.sheetAddress());
        if (!now.equals(shown)) {
            shown = now;
            sheet.getElement().setProperty("image", atlas.sheetAddress());
            sheet.getElement().setPropertyList("frames", Frames.all(atlas.data()));
            select(selection);
            terrains.refresh();
        }
    }

    private void select(List<String> names) {
        selection = names.stream().filter(atlas.data().frames()::containsKey).toList();
        sheet.getElement().callJsFunction("select", JacksonUtils.listToJson(selection));
        tools.refresh();
        animations.refresh();
        if (selection.size() != 1) {
            frameForm.removeAll();
        } else if (frameForm.getChildren().noneMatch(form -> ((FrameForm) form).refreshIfOf(selection.getFirst()))) {
            frameForm.removeAll();
            frameForm.add(new FrameForm(atlas, selection.getFirst(), renamed -> select(List.of(renamed))));
        }
    }

    private void removeFrames() {
        List<String> names = selection;
        atlas.edit(text("atlas.removeFrames"), file -> {
            AtlasFile edited = file;
            for (String name : names) {
                edited = AtlasEdits.removeFrame(edited, name);
            }
            return edited;
        });
    }

    private void replaceFrames(Slicing.Sliced sliced) {
        atlas.edit(text("atlas.slice"), file -> AtlasEdits.reslice(file, sliced.frames()));
    }
}
