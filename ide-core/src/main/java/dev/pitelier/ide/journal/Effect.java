package dev.pitelier.ide.journal;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.ide.text.Splice;
import java.util.List;

/**
 * What an edit did to one path. Effects state results, not intentions, and the journal holds a file's whole content
 * before any splice to it. So replaying them gives the same files whatever the folder held when the server died.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Effect.Text.class, name = "text"),
    @JsonSubTypes.Type(value = Effect.Splices.class, name = "splices"),
    @JsonSubTypes.Type(value = Effect.Put.class, name = "put"),
    @JsonSubTypes.Type(value = Effect.Delete.class, name = "delete"),
    @JsonSubTypes.Type(value = Effect.Folder.class, name = "folder")
})
public sealed interface Effect {
    /** Relative to the project's root. */
    String path();

    /** The file is the document {@code id}, and holds this text. */
    record Text(String path, String id, String text) implements Effect {}

    /** The text that the journal last gave this path is changed so. */
    record Splices(String path, List<Splice> splices) implements Effect {}

    /** The file is the document {@code id}, and holds the bytes that are kept beside the journal as {@code blob}. */
    record Put(String path, String id, String blob) implements Effect {}

    /** There is no such file. */
    record Delete(String path) implements Effect {}

    /** The folder exists, or is removed if it is empty. */
    record Folder(String path, boolean exists) implements Effect {}
}
