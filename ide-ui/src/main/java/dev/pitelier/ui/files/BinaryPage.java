package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.DocumentKind;
import dev.pitelier.ui.workbench.DocumentPage;
import dev.pitelier.ui.workbench.Workbench;

/** The tab of a file that is not text and has no editor, and so can only be downloaded. */
public final class BinaryPage implements DocumentPage {
    private final Component advice;
    private ResPath path;

    private BinaryPage(OpenProject project, ResPath opened) {
        path = opened;
        advice = Layouts.div(
                "panel",
                Layouts.emptyState(
                        "file",
                        text("preview.none"),
                        Buttons.plain(
                                "download",
                                text("files.download"),
                                () -> Browser.download(project.addressOf(path), path.name()))));
    }

    public static void install(Workbench workbench) {
        OpenProject project = workbench.project();
        workbench
                .documents()
                .addKind(new DocumentKind(
                        path -> !path.kind().isText()
                                && project.files().editableText(path).isEmpty(),
                        path -> new BinaryPage(project, path)));
    }

    @Override
    public Component component() {
        return advice;
    }

    @Override
    public void show(ResPath shown) {
        path = shown;
    }
}
