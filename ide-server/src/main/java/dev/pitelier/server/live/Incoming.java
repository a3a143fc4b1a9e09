package dev.pitelier.server.live;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.live.DocumentId;
import dev.pitelier.lsp.Cursor;
import dev.pitelier.server.code.Question;
import org.jspecify.annotations.Nullable;

/** What a browser sends. A {@code handle} is the browser's own number for a request, which the answers repeat. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
sealed interface Incoming {
    record Submit(long sequence, Edit edit) implements Incoming {}

    /**
     * Starts following a text file.
     *
     * @param document which one, if it is known from before. It counts above the path, which may be old
     * @param base the text that the browser has, if it wants the changes since instead of the whole
     * @param known which text it last had from the server, if it wants those changes one by one
     */
    record Open(
            int handle,
            ResPath path,
            @Nullable DocumentId document,
            @Nullable String base,
            @Nullable Known known) implements Incoming {}

    /** @param hash the text's {@link String#hashCode} */
    record Known(long version, int hash) {}

    record Close(DocumentId document) implements Incoming {}

    /** Starts following a picture, whose pixels then come under this handle. */
    record OpenPicture(int handle, ResPath path) implements Incoming {}

    record ClosePicture(int handle) implements Incoming {}

    record Locate(Place place) implements Incoming {}

    /**
     * @param run a game's first handle, by which a new connection carries on with it
     * @param taken how many packs that game has had
     */
    record Preview(int handle, boolean game, int run, int taken) implements Incoming {}

    record Accept(int handle) implements Incoming {}

    record EndPreview(int handle) implements Incoming {}

    record ApplyTyping() implements Incoming {}

    /** @param argument the label to describe, or the new name */
    record Ask(int handle, Question question, Cursor cursor, String argument) implements Incoming {}

    record Ping() implements Incoming {}
}
