package dev.pitelier.ui.pictures;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.pictures.PaletteFile;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.OpenProject;
import java.util.List;

/** The palette files of a project, which the pixel editor offers beside its own. */
final class ProjectPalettes {
    private static final int MOST_PALETTES = 50;
    private static final int MOST_BYTES = 64 << 10;

    record Palette(String name, List<String> colours) {}

    record Colours(List<String> colours) {}

    private ProjectPalettes() {}

    static List<Palette> of(OpenProject project) {
        return project.files().list().stream()
                .filter(path -> PaletteFile.isPalette(path) && project.files().size(path) <= MOST_BYTES)
                .limit(MOST_PALETTES)
                .map(path -> new Palette(
                        path.name(),
                        PaletteFile.read(project.files().editableText(path).orElse(""))))
                .filter(palette -> !palette.colours().isEmpty())
                .toList();
    }

    static void askToSave(OpenProject project, ResPath picture, Colours used) {
        String title = text("picture.savePalette");
        FilePrompts.askNew(
                project,
                title,
                picture.sibling(picture.stem() + ".hex").path(),
                path -> project.change(title, draft -> draft.writeText(path, PaletteFile.write(used.colours()))));
    }
}
