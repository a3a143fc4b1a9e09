package dev.pitelier.ui.workbench;

import com.vaadin.flow.component.Component;
import dev.pitelier.assets.project.ResPath;

/** What a tab shows of a file. */
public interface DocumentPage {
    Component component();

    /** Called when the tab comes to the front, and while it is there after every change to the project. */
    void show(ResPath path);

    /** Called when the file is renamed or moved, whether or not its tab is in front. */
    default void moved(ResPath to) {}

    default void closed(ResPath path) {}
}
