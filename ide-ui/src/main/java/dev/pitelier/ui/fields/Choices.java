package dev.pitelier.ui.fields;

import dev.pitelier.engine.schema.Hint;
import java.util.List;
import java.util.function.Consumer;

/** Where fields get the things that a value can name: files, frames, animations, nodes and layers. */
public interface Choices {
    /** Opens a list of what fits the hint. Picking gives the text to store. */
    void pick(Hint hint, String title, Consumer<String> picked);

    /** The text to store for a file that was typed or dropped. Refuses one that is missing or of another kind. */
    String checked(Hint hint, String path);

    /** The project's names for its collision layers, from the first on. */
    List<String> layerNames();
}
