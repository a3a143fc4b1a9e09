package dev.pitelier.ui.workbench;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.code.CodeEditor;

/** A file in the code editor. */
final class TextPage implements DocumentPage {
    private final CodeEditor editor;

    TextPage(ResPath path) {
        editor = new CodeEditor(path);
    }

    @Override
    public Component component() {
        return editor;
    }

    @Override
    public void show(ResPath path) {}

    @Override
    public void moved(ResPath to) {
        editor.setPath(to);
    }

    void goTo(int line, int column) {
        if (line > 0) {
            editor.goTo(line, Math.max(1, column));
        } else {
            editor.focus();
        }
    }
}
