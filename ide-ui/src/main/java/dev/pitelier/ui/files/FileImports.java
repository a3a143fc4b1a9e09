package dev.pitelier.ui.files;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.importing.Imported;
import dev.pitelier.assets.importing.Importer;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.project.Navigator;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;

/** Turns Tiled and Aseprite files that are in the project into its own scenes, maps and atlases. */
final class FileImports {
    private FileImports() {}

    static void run(OpenProject project, Navigator navigator, ResPath source) {
        Imported imported =
                project.session().compute(text("files.import"), draft -> Importer.importFile(draft, source));
        project.catchUp();
        navigator.open(imported.scene());
        String done = text("files.imported", source.name());
        if (imported.notes().isEmpty()) {
            Toasts.news(done);
        } else {
            new FormDialog(
                            done,
                            imported.notes().stream()
                                    .map(note -> Layouts.notice("warning", note))
                                    .toArray(Component[]::new))
                    .show();
        }
    }
}
