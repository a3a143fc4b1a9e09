package dev.pitelier.ui.code;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasStyle;
import com.vaadin.flow.component.Tag;
import dev.pitelier.assets.project.ResPath;

/** Edits one text file. It needs a {@code LiveLink} in the page, and reports jumps as the DOM event {@code open-place}. */
@Tag("pitelier-code")
public final class CodeEditor extends Component implements HasStyle {
    public CodeEditor(ResPath path) {
        setPath(path);
    }

    /** Notes where the same file is after a move. */
    public void setPath(ResPath path) {
        getElement().setAttribute("path", path.path());
    }

    /** Puts the caret at a place counted from 1. */
    public void goTo(int line, int column) {
        getElement().callJsFunction("goTo", line, column);
    }

    public void focus() {
        getElement().callJsFunction("focus");
    }
}
