package dev.pitelier.server.live;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.pictures.PixelPatch;
import dev.pitelier.ide.live.DocumentId;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.text.Splice;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a browser is told. Paths have no {@code res://}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
sealed interface Outgoing {
    /** @param applied the last of this client's sequence numbers that was saved */
    record Hello(long applied, boolean canEdit) implements Outgoing {}

    /** The browser is not signed in, or not as the person whose outbox it holds. */
    record SignedOut() implements Outgoing {}

    /** The person may no longer be here. Trying again is of no use. */
    record Ended(String message) implements Outgoing {}

    /** @param revision of the branch, with this edit in it */
    record Saved(long sequence, long revision) implements Outgoing {}

    record Refused(long sequence, Refusal.Reason reason, String message) implements Outgoing {}

    /**
     * @param missed each change since the text that the browser knows, or null if they cannot all be told
     * @param changes without those, the difference from the browser's base, or from an empty text if it sent none
     */
    record Opened(
            int handle,
            DocumentId document,
            String path,
            long version,
            @Nullable List<Missed> missed,
            List<Splice> changes)
            implements Outgoing {}

    record Missed(List<Splice> changes, boolean own) {}

    /** @param own whether this is the client's own operation, as it was applied */
    record Edited(DocumentId document, long version, List<Splice> changes, boolean own) implements Outgoing {}

    record Moved(DocumentId document, String path) implements Outgoing {}

    record Gone(DocumentId document) implements Outgoing {}

    /** @param whole whether the patch is to a clear picture, instead of to the one that was last sent */
    record Pixels(int handle, int width, int height, boolean whole, PixelPatch patch) implements Outgoing {}

    /** Files were made, moved or deleted. */
    record Listed() implements Outgoing {}

    record Marks(List<Mark> marks) implements Outgoing {}

    /** A problem. {@code line} and {@code column} count from 1, and are 0 if it has no place. */
    record Mark(String path, int line, int column, int length, String message, boolean error, String source) {
        static Mark of(Problem problem) {
            Location at = problem.location();
            return new Mark(
                    Objects.requireNonNullElse(at.file(), ""),
                    at.line(),
                    at.column(),
                    at.length(),
                    problem.message() + (problem.fix().isEmpty() ? "" : ". " + problem.fix()),
                    problem.isError(),
                    problem.source());
        }
    }

    /** @param seat a number for this person that nobody else here has, from which their colour follows */
    record Peer(int id, String account, String name, int seat, Place place) implements Outgoing {}

    record Left(int id) implements Outgoing {}

    /**
     * A small pack comes in {@code bytes}. A large one is fetched from {@code address}, so that it holds up no edit.
     *
     * @param revision for a viewport, the branch's up to which it has every edit
     */
    record Packed(
            int handle,
            boolean whole,
            long revision,
            byte @Nullable [] bytes,
            @Nullable String address) implements Outgoing {}

    record PreviewStatus(int handle, List<Mark> problems, List<String> pending, List<String> stale)
            implements Outgoing {}

    record Answer(int handle, @Nullable Object result) implements Outgoing {}

    record Failed(int handle, Refusal.Reason reason, String message) implements Outgoing {}

    record Pong() implements Outgoing {}
}
