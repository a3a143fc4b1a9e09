package dev.pitelier.ide.live;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one step did to one file. It had no {@code before} if it was made, and has no {@code after} if deleted. */
record FileChange(
        DocumentId id, @Nullable State before, @Nullable State after) {
    record State(ResPath path, Content content) {}

    /** Whether the file is text and stays where it is. */
    boolean isTextEdit() {
        return before != null
                && after != null
                && before.path.equals(after.path)
                && before.content instanceof Content.Text
                && after.content instanceof Content.Text;
    }

    /** Whether the file is a picture that stays where it is. */
    boolean isRepaint() {
        return before != null && after != null && before.path.equals(after.path) && after.path.kind() == FileKind.IMAGE;
    }

    Stream<Content> contents() {
        return Stream.of(before, after).filter(Objects::nonNull).map(State::content);
    }
}
