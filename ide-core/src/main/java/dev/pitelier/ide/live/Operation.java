package dev.pitelier.ide.live;

import dev.pitelier.ide.text.Splice;
import java.util.List;
import java.util.function.Consumer;

/** What a person asks the writer to do. */
public sealed interface Operation {
    /** A change to any files, as one step that undo shows by its label. See {@link Step} for {@code gesture}. */
    record Change(String label, String gesture, Consumer<Draft> change) implements Operation {}

    /** Changes from a code editor, in its positions, against the version that it had. */
    record Typing(DocumentId document, long version, List<Splice> changes) implements Operation {}

    /** A change that came with a commit or from another program. It is nobody's to undo, and makes nobody a co-author. */
    record Intake(Consumer<Draft> change) implements Operation {}

    record Undo() implements Operation {}

    record Redo() implements Operation {}
}
