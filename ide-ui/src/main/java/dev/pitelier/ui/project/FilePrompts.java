package dev.pitelier.ui.project;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Picker;
import java.util.List;
import java.util.function.Consumer;

/** Asks a person for a file: one that exists, or the name of a new one. */
public final class FilePrompts {
    private FilePrompts() {}

    /** A list of the project's files of one kind, to which the caller may add. */
    public static Picker picker(OpenProject project, FileKind kind, Consumer<ResPath> picked) {
        return addFiles(new Picker(), project, project.filesOf(kind), picked);
    }

    public static Picker addFiles(Picker picker, OpenProject project, List<ResPath> paths, Consumer<ResPath> picked) {
        for (ResPath path : paths) {
            if (path.kind() == FileKind.IMAGE) {
                picker.addPicture(project.addressOf(path), path.name(), path.folder(), () -> picked.accept(path));
            } else {
                picker.add(FileIcons.of(path), path.name(), path.folder(), () -> picked.accept(path));
            }
        }
        return picker;
    }

    /** Asks for a path that is free, adding the extension when the person leaves it out. */
    public static void askNew(OpenProject project, String title, String suggested, Consumer<ResPath> chosen) {
        ResPath suggestion = ResPath.of(suggested);
        TextField field = pathField(suggested);
        new FormDialog(title, field)
                .ask(text("file.create"), () -> chosen.accept(free(project, field.getValue(), suggestion.extension())));
        field.focus();
    }

    /** A field that starts with the name selected, so that typing keeps the folder and the extension. */
    public static TextField pathField(String suggested) {
        TextField field = FormDialog.field(text("file.path"), suggested);
        field.setAutoselect(false);
        int start = suggested.lastIndexOf('/') + 1;
        field.getElement()
                .executeJs(
                        "this.addEventListener('focusin', () => this.inputElement.setSelectionRange($0, $1), {once: true})",
                        start,
                        start + ResPath.of(suggested).stem().length());
        return field;
    }

    public static ResPath free(OpenProject project, String typed, String extension) {
        ResPath path = withExtension(typed, extension);
        if (project.files().exists(path) || project.files().folders().contains(path)) {
            throw Refusal.invalid(text("file.taken", path.path()));
        }
        return path;
    }

    public static ResPath withExtension(String typed, String extension) {
        ResPath path = ResPath.of(typed.strip());
        return extension.isEmpty() || path.extension().equals(extension)
                ? path
                : ResPath.of(path.path() + "." + extension);
    }
}
