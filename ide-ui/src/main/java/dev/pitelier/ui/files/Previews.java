package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.atlas.AtlasPage;
import dev.pitelier.ui.project.FileIcons;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Documents;
import dev.pitelier.ui.workbench.Workbench;
import java.util.function.Function;

/** Tabs for files that are not text: pictures, sounds, and anything else that can only be downloaded. */
public final class Previews {
    private Previews() {}

    public static void install(Workbench workbench) {
        OpenProject project = workbench.project();
        Documents documents = workbench.documents();
        documents.addKind(new DocumentKind(
                path -> !path.kind().isText()
                        && project.files().editableText(path).isEmpty(),
                opened -> new Page(project, path -> binary(project, path))));
        documents.addKind(DocumentKind.of(FileKind.SOUND, opened -> new Page(project, path -> sound(project, path))));
        documents.addKind(DocumentKind.of(FileKind.IMAGE, opened -> new Page(project, path -> image(workbench, path))));
    }

    private static Component binary(OpenProject project, ResPath path) {
        return Layouts.emptyState(
                "file",
                text("preview.none"),
                Buttons.plain(
                        "download",
                        text("files.download"),
                        () -> Browser.download(project.addressOf(path), path.name())));
    }

    private static Component sound(OpenProject project, ResPath path) {
        HtmlContainer player = Layouts.element("audio");
        player.getElement()
                .setAttribute("controls", true)
                .setAttribute("src", project.addressOf(path))
                .setAttribute("aria-label", path.name());
        String call = "pite.play(\"" + path + "\")";
        return Layouts.div(
                "empty-state",
                FileIcons.of(path).create(),
                player,
                Layouts.div(
                        "row",
                        new Code(call),
                        Buttons.tool("copy", text("preview.copyCall"), () -> Browser.copy(call))));
    }

    private static Component image(Workbench workbench, ResPath path) {
        HtmlContainer picture = Layouts.element("pitelier-image-preview");
        picture.getElement().setAttribute("src", workbench.project().addressOf(path));
        Component atlas = Buttons.plain("layout-grid", text("preview.slice"), () -> AtlasPage.openFor(workbench, path));
        return Layouts.div(
                "panel",
                Layouts.div("strip ruled document-tools", Layouts.span("muted grow clip", path.toString()), atlas),
                picture);
    }

    /** Built again when the file changes. */
    private static final class Page implements DocumentPage {
        private final Div panel = Layouts.div("panel");
        private final OpenProject project;
        private final Function<ResPath, Component> content;
        private String shown = "";

        Page(OpenProject project, Function<ResPath, Component> content) {
            this.project = project;
            this.content = content;
        }

        @Override
        public Component component() {
            return panel;
        }

        @Override
        public void show(ResPath path) {
            if (!project.addressOf(path).equals(shown)) {
                shown = project.addressOf(path);
                panel.removeAll();
                panel.add(content.apply(path));
            }
        }
    }
}
