package dev.pitelier.ide.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.storage.Tokens;

/** Names a file through moves, restarts and an undone deletion. */
public record DocumentId(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public DocumentId {}

    /** The id of a file that the IDE neither made nor moved. It needs no record, so opening a project writes nothing. */
    static DocumentId implied(ResPath path) {
        return new DocumentId(ContentHash.hex(path.path()));
    }

    static DocumentId fresh() {
        return new DocumentId(Tokens.random(16));
    }
}
