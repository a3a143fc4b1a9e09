package dev.pitelier.ui.pictures;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.internal.JacksonUtils;
import dev.pitelier.assets.pictures.PictureFile;
import dev.pitelier.assets.pictures.Sheet;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.ui.atlas.AtlasPage;
import dev.pitelier.ui.project.Frames;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pixel editor, or for a viewer and for a picture that cannot be drawn on, the picture alone. */
public final class PicturePage implements DocumentPage {
    private final Workbench workbench;
    private final OpenProject project;
    private final Div page = Layouts.div("panel picture-page");
    private final Div fault = new Div();
    private @Nullable HtmlContainer editor;
    private ResPath path;
    private String address = "";

    private record Animation(String name, List<String> frames, double fps) {}

    private record Atlas(List<Frames.Frame> frames, List<Animation> animations) {}

    private PicturePage(Workbench workbench, ResPath opened) {
        this.workbench = workbench;
        project = workbench.project();
        path = opened;
    }

    public static void install(Workbench workbench) {
        workbench.documents().addKind(DocumentKind.of(FileKind.IMAGE, path -> new PicturePage(workbench, path)));
    }

    @Override
    public Component component() {
        return page;
    }

    @Override
    public void moved(ResPath to) {
        path = to;
        if (editor != null) {
            editor.getElement().setAttribute("path", to.path());
        }
    }

    @Override
    public void show(ResPath shown) {
        if (!project.addressOf(shown).equals(address)) {
            address = project.addressOf(shown);
            choosePage();
        }
        if (editor != null) {
            fault.removeAll();
            Refusals.of(this::showAtlas).ifPresent(reason -> fault.add(Layouts.notice("error", reason)));
            editor.getElement().setPropertyList("palettes", ProjectPalettes.of(project));
        }
    }

    private void choosePage() {
        boolean canEdit = project.canEdit();
        Optional<String> obstacle = canEdit
                ? Refusals.of(
                        () -> PictureFile.checkDrawable(path, project.files().read(path)))
                : Optional.empty();
        if (canEdit && obstacle.isEmpty()) {
            if (editor == null) {
                editor = newEditor();
                page.removeAll();
                page.add(fault, editor);
            }
            return;
        }
        editor = null;
        HtmlContainer picture = Layouts.element("pitelier-image-preview");
        picture.getElement().setAttribute("src", address);
        page.removeAll();
        obstacle.ifPresent(reason -> page.add(Layouts.notice(
                "muted",
                reason,
                Buttons.plain("layout-grid", text("preview.slice"), () -> AtlasPage.openFor(workbench, path)))));
        page.add(picture);
    }

    private HtmlContainer newEditor() {
        HtmlContainer made = Layouts.element("pitelier-pixel-editor");
        made.getElement().setAttribute("path", path.path());
        var frames = new FrameActions(
                project,
                () -> path,
                place -> made.getElement().callJsFunction("showFrame", JacksonUtils.beanToJson(place)));
        Events.on(made, "picture-frames", FrameActions.Request.class, frames::carryOut);
        Events.on(made, "picture-slice", () -> AtlasPage.openFor(workbench, path));
        Events.on(
                made,
                "picture-palette",
                ProjectPalettes.Colours.class,
                colours -> ProjectPalettes.askToSave(project, path, colours));
        return made;
    }

    private void showAtlas() {
        ResPath beside = Sheet.atlasOf(path);
        AtlasData atlas = project.files().exists(beside)
                ? project.atlas(beside)
                : new AtlasData(path.toString(), Map.of(), Map.of());
        List<Animation> animations = atlas.animations().entrySet().stream()
                .map(each -> new Animation(
                        each.getKey(), each.getValue().frames(), each.getValue().fps()))
                .toList();
        requireNonNull(editor).getElement().setPropertyBean("atlas", new Atlas(Frames.all(atlas), animations));
    }
}
