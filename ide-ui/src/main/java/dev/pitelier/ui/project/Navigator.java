package dev.pitelier.ui.project;

import dev.pitelier.assets.project.ResPath;

/** Shows a file in the editor. Panels ask for that without knowing how documents are laid out. */
public interface Navigator {
    /** Opens a file in the editor that suits it. */
    void open(ResPath path);

    /** Opens a file as text, with the caret at a place counted from 1. */
    void openText(ResPath path, int line, int column);
}
