package dev.pitelier.ide.history;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;

/** Compares a branch's present files with its last commit, and makes the tree for the next one. */
interface Staging {
    List<ChangedFile> changes(@Nullable RevCommit head) throws IOException;

    /** Stores the chosen changes, and gives the tree that is {@code head} with them, or nothing if there are none. */
    Optional<ObjectId> stage(@Nullable RevCommit head, Predicate<String> chosen, ObjectInserter objects)
            throws IOException;
}
