package dev.pitelier.ide.journal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;

/** One record of the journal. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Entry.Checkpoint.class, name = "checkpoint"),
    @JsonSubTypes.Type(value = Entry.Step.class, name = "step")
})
public sealed interface Entry {
    /**
     * Opens a journal: everything up to {@code revision} is in the working folder.
     *
     * @param ids each document's id, by path, where the path alone does not give it
     * @param clients the last sequence number applied for each client, least recent first
     * @param editors the accounts that have edited since the last commit
     * @param revisions the latest changes to documents, oldest first
     */
    record Checkpoint(
            long revision,
            Map<String, String> ids,
            Map<String, Long> clients,
            List<String> editors,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Revision> revisions)
            implements Entry {}

    /** One operation, whole or not at all. {@code client} is empty for one that is never sent twice. */
    record Step(
            long revision,
            String account,
            String client,
            long sequence,
            List<Effect> effects,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Revision> revisions)
            implements Entry {}
}
