package dev.pitelier.ui.pictures;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.PictureFile;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.FormDialog;
import java.util.function.Consumer;

/** Asks for a name and a size, and makes a clear picture. */
public final class NewPicture {
    /** That of the starter library's sprites and tiles. */
    private static final int USUAL_SIDE = 16;

    private NewPicture() {}

    public static void ask(OpenProject project, String suggested, Consumer<ResPath> made) {
        String title = text("picture.new");
        TextField name = FilePrompts.pathField(suggested);
        var size = new SizeFields(USUAL_SIDE, USUAL_SIDE);
        new FormDialog(title, name, size).ask(text("file.create"), () -> {
            ResPath path = FilePrompts.free(project, name.getValue(), "png");
            PictureFile.checkSize(path, size.width(), size.height());
            byte[] file = PictureFile.write(Picture.blank(size.width(), size.height()));
            project.change(title, draft -> draft.write(path, file));
            made.accept(path);
        });
        name.focus();
    }
}
