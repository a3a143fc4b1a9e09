package dev.pitelier.ide.history;

import dev.pitelier.assets.merge.Side;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** Merges and checkpoints for one branch of a bare repository. Its methods belong on the project's writer. */
public final class HostedBranch {
    private static final int MAX_NAMED_CONFLICTS = 3;

    /** How a merge ended. */
    public sealed interface Merge {
        /** The branch already had all of it. */
        record NothingNew() implements Merge {}

        /** Nothing has changed. Merge again with an answer to each. */
        record NeedsAnswers(List<Choice> choices) implements Merge {}

        record Done(Commit commit) implements Merge {}
    }

    private final Repository repository;
    private final HistoryRoom room;
    private final String ref;
    private final LiveTree live;
    private final Checkpoints checkpoints;

    HostedBranch(HistoryRoom room, String name, LiveTree live) {
        this.room = room;
        repository = room.repository();
        this.live = live;
        ref = Constants.R_HEADS + name;
        checkpoints = new Checkpoints(repository, name);
    }

    private RevCommit head() throws IOException {
        Ref tip = repository.exactRef(ref);
        if (tip == null) {
            throw Refusal.notFound("This branch has been deleted.");
        }
        return repository.parseCommit(tip.getObjectId());
    }

    public HistoryRoom room() {
        return room;
    }

    /** Newest first. Safe on any thread. */
    public List<Commit> checkpoints() throws IOException {
        return checkpoints.list();
    }

    /** What making the live files as a commit has them would change. */
    public List<ChangedFile> changesBackTo(CommitFiles old) throws IOException {
        return old.since(Optional.of(new TreeFiles(repository, live.present(head()), ""))).stream()
                .filter(file -> ProjectFiles.isContent(new ResPath(file.path())))
                .toList();
    }

    /** Keeps the live files as they are, off the branch's history, unless they are kept already or there is no room. */
    public boolean checkpoint(String label) throws IOException {
        if (room.freeBytes() == 0) {
            return false;
        }
        RevCommit head = head();
        try (ObjectInserter objects = repository.newObjectInserter()) {
            Optional<ObjectId> tree = live.stage(head, path -> true, objects);
            return tree.isPresent() && checkpoints.add(objects, tree.get(), head, label, Instant.now());
        }
    }

    /** Merges a commit into the branch, and the result into the live files through {@code apply}. */
    public Merge merge(
            ObjectId theirs,
            String message,
            Person author,
            Map<String, Side> answers,
            Quotas quotas,
            Consumer<Update> apply)
            throws IOException {
        RevCommit head = head();
        RevCommit base = commonAncestor(head, theirs);
        if (base != null && base.equals(theirs)) {
            return new Merge.NothingNew();
        }
        room.require();
        ObjectId target = theirs;
        if (base == null || !base.equals(head)) {
            try (ObjectInserter objects = repository.newObjectInserter()) {
                TreeMerge.Result result = new TreeMerge(repository, objects, answers)
                        .merge(
                                base == null ? Tree.EMPTY : Tree.of(repository, base),
                                live.committed(head),
                                Tree.of(repository, repository.parseCommit(theirs)));
                if (!result.open().isEmpty()) {
                    return new Merge.NeedsAnswers(result.open());
                }
                TreeCheck.check(repository, result.tree(), quotas);
                target = Repositories.commit(
                        objects, result.tree().write(objects), List.of(head, theirs), author.ident(), message + "\n");
            }
        }
        advance(head, target, quotas, apply);
        return new Merge.Done(Commit.of(repository.parseCommit(target)));
    }

    private @Nullable RevCommit commonAncestor(ObjectId one, ObjectId other) throws IOException {
        try (var walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(one), walk.parseCommit(other)));
            return walk.next();
        }
    }

    /**
     * Moves the branch forward, and merges what that brings with the uncommitted work. The live files change first: after
     * a crash between the two steps, the commit's changes are there as uncommitted ones, and nothing is lost.
     */
    public void advance(ObjectId from, ObjectId to, Quotas quotas, Consumer<Update> apply) throws IOException {
        RevCommit head = head();
        if (!head.equals(from)) {
            throw new Refusal(Refusal.Reason.STALE, "The branch has moved meanwhile. Pull, and try again.");
        }
        checkpoint("Before changes came in");
        try (ObjectInserter objects = repository.newObjectInserter()) {
            Tree present = live.store(head, path -> true, objects);
            objects.flush();
            TreeMerge.Result result = new TreeMerge(repository, objects, Map.of())
                    .merge(live.committed(head), present, Tree.of(repository, repository.parseCommit(to)));
            if (!result.open().isEmpty()) {
                String places = result.open().stream()
                        .limit(MAX_NAMED_CONFLICTS)
                        .map(choice -> choice.path() + " (" + choice.label() + ")")
                        .collect(Collectors.joining(", "));
                throw Refusal.invalid("That would overwrite uncommitted work in the editor: " + places
                        + ". Commit that work there first, and then merge.");
            }
            if (!present.equals(live.committed(head))) {
                TreeCheck.check(repository, result.tree(), quotas);
            }
            apply.accept(Update.between(repository, present, result.tree()));
        }
        Repositories.moveRef(repository, ref, head, to);
    }
}
