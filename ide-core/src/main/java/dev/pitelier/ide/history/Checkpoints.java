package dev.pitelier.ide.history;

import dev.pitelier.assets.project.ContentHash;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/** A branch's automatic copies of its live files: commits that only refs under {@code refs/checkpoints/} name. */
final class Checkpoints {
    private static final String REFS = "refs/checkpoints/";
    private static final Duration KEEP_ALL = Duration.ofHours(1);
    private static final Duration KEEP_HOURLY = Duration.ofDays(1);
    private static final Duration KEEP_DAILY = Duration.ofDays(30);

    private final Repository repository;
    private final String prefix;

    Checkpoints(Repository repository, String branch) {
        this.repository = repository;
        prefix = REFS + ContentHash.hex(branch) + "/";
    }

    /** By the millisecond in which each was made, newest first. */
    private NavigableMap<Long, Ref> refs() throws IOException {
        var refs = new TreeMap<Long, Ref>(Comparator.reverseOrder());
        repository
                .getRefDatabase()
                .getRefsByPrefix(prefix)
                .forEach(ref -> refs.put(Long.parseLong(ref.getName().substring(prefix.length())), ref));
        return refs;
    }

    List<Commit> list() throws IOException {
        var commits = new ArrayList<Commit>();
        for (Ref ref : refs().values()) {
            commits.add(Commit.of(repository.parseCommit(ref.getObjectId())));
        }
        return commits;
    }

    /** Gives false if the latest one has this tree. */
    boolean add(ObjectInserter objects, ObjectId tree, ObjectId parent, String label, Instant now) throws IOException {
        var latest = refs().firstEntry();
        if (latest != null
                && repository
                        .parseCommit(latest.getValue().getObjectId())
                        .getTree()
                        .equals(tree)) {
            return false;
        }
        ObjectId commit = Repositories.commit(
                objects,
                tree,
                List.of(parent),
                new PersonIdent("Pitelier", "checkpoint@pitelier.invalid", now, ZoneOffset.UTC),
                label + "\n");
        Repositories.moveRef(
                repository,
                prefix + Math.max(now.toEpochMilli(), latest == null ? 0 : latest.getKey() + 1),
                null,
                commit);
        thin(now);
        return true;
    }

    private void thin(Instant now) throws IOException {
        var periods = new HashSet<Instant>();
        for (var checkpoint : refs().entrySet()) {
            Instant time = Instant.ofEpochMilli(checkpoint.getKey());
            Duration age = Duration.between(time, now);
            if (age.compareTo(KEEP_ALL) > 0
                    && (age.compareTo(KEEP_DAILY) > 0
                            || !periods.add(time.truncatedTo(
                                    age.compareTo(KEEP_HOURLY) > 0 ? ChronoUnit.DAYS : ChronoUnit.HOURS)))) {
                Repositories.deleteRef(repository, checkpoint.getValue().getName());
            }
        }
    }

    /** Deletes every checkpoint of a repository but each branch's newest. */
    static void keepNewest(Repository repository) throws IOException {
        var branches = new HashSet<String>();
        for (String name : repository.getRefDatabase().getRefsByPrefix(REFS).stream()
                .map(Ref::getName)
                .sorted(Comparator.reverseOrder())
                .toList()) {
            if (!branches.add(name.substring(0, name.lastIndexOf('/')))) {
                Repositories.deleteRef(repository, name);
            }
        }
    }

    void deleteAll() throws IOException {
        for (Ref ref : refs().values()) {
            Repositories.deleteRef(repository, ref.getName());
        }
    }
}
