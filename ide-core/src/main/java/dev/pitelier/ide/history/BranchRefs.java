package dev.pitelier.ide.history;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.RevWalkUtils;
import org.jspecify.annotations.Nullable;

/** The names of a repository's branches. Changing them belongs on the project's writer. */
public final class BranchRefs {
    public static final int MAX_BRANCHES = 200;

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}._/+@#-]{0,79}");

    /** @param ahead the number of its commits that the branch it is compared with lacks */
    public record Branch(String name, Commit tip, int ahead) {}

    private final Repository repository;

    public BranchRefs(Repository repository) {
        this.repository = repository;
    }

    public List<String> names() throws IOException {
        return repository.getRefDatabase().getRefsByPrefix(Constants.R_HEADS).stream()
                .map(ref -> ref.getName().substring(Constants.R_HEADS.length()))
                .sorted(Comparator.comparing((String name) -> !name.equals(Repositories.MAIN_BRANCH))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** The main branch first. */
    public List<Branch> list(String comparedWith) throws IOException {
        var branches = new ArrayList<Branch>();
        for (String name : names()) {
            try (var walk = new RevWalk(repository)) {
                RevCommit tip = walk.parseCommit(tip(name));
                branches.add(new Branch(
                        name, Commit.of(tip), RevWalkUtils.count(walk, tip, walk.parseCommit(tip(comparedWith)))));
            }
        }
        return branches;
    }

    public ObjectId tip(String name) throws IOException {
        Ref ref = Repository.isValidRefName(Constants.R_HEADS + name)
                ? repository.exactRef(Constants.R_HEADS + name)
                : null;
        if (ref == null) {
            throw Refusal.notFound("There is no branch \"" + name + "\". It may have been deleted.");
        }
        return requireNonNull(ref.getObjectId());
    }

    public void checkNew(String name) throws IOException {
        if (!NAME.matcher(name).matches()
                || name.equals(Constants.HEAD)
                || !Repository.isValidRefName(Constants.R_HEADS + name)) {
            throw Refusal.invalid(
                    "A branch's name has up to 80 letters, digits, hyphens or slashes, and no spaces. Try one like new-level.");
        }
        List<String> names = names();
        String folded = name.toLowerCase(Locale.ROOT) + "/";
        for (String other : names) {
            String taken = other.toLowerCase(Locale.ROOT) + "/";
            if (taken.startsWith(folded) || folded.startsWith(taken)) {
                throw Refusal.invalid("There is a branch \"" + other + "\" already. Choose another name.");
            }
        }
        if (names.size() >= MAX_BRANCHES) {
            throw Refusal.tooLarge("That is past the limit of " + MAX_BRANCHES + " branches. Delete one first.");
        }
    }

    /** Creates a branch, or with {@code from} moves one that has no live files. */
    public void set(String name, @Nullable ObjectId from, ObjectId to) throws IOException {
        Repositories.moveRef(repository, Constants.R_HEADS + name, from, to);
    }

    public void delete(String name) throws IOException {
        Repositories.deleteRef(repository, Constants.R_HEADS + name);
        new Checkpoints(repository, name).deleteAll();
    }
}
