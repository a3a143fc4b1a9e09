package dev.pitelier.ide.history;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;

/** Copies a part of one repository's commit into another. No other file and no history goes with it. */
public final class Handouts {
    private Handouts() {}

    /** Gives the id of the new commit, which no branch names yet. {@code parent} is an earlier handout in {@code to}. */
    public static String copy(
            Repository from,
            String commit,
            Predicate<String> wanted,
            Repository to,
            Optional<String> parent,
            String message)
            throws IOException {
        RevCommit source = from.parseCommit(ObjectId.fromString(commit));
        var entries = new TreeMap<String, Tree.Entry>();
        try (ObjectInserter objects = ((ObjectDirectory) to.getObjectDatabase()).newPackInserter()) {
            for (var file : Tree.of(from, source).entries().entrySet()) {
                if (file.getValue().isFile() && wanted.test(file.getKey())) {
                    ObjectLoader content = from.open(file.getValue().id());
                    try (InputStream in = content.openStream()) {
                        objects.insert(Constants.OBJ_BLOB, content.getSize(), in);
                    }
                    entries.put(file.getKey(), file.getValue());
                }
            }
            var author = new Person(
                    source.getAuthorIdent().getName(), source.getAuthorIdent().getEmailAddress());
            return Repositories.commit(
                            objects,
                            new Tree(entries).write(objects),
                            parent.map(ObjectId::fromString).stream().toList(),
                            author.ident(),
                            message + "\n")
                    .name();
        }
    }

    /** Makes a repository whose main branch is one handout, and gives that commit's id. */
    public static String start(Repository from, String commit, Predicate<String> wanted, Path bare, String message)
            throws IOException {
        Repositories.createBare(bare);
        try (Repository to = Repositories.openBare(bare)) {
            String first = copy(from, commit, wanted, to, Optional.empty(), message);
            new BranchRefs(to).set(Repositories.MAIN_BRANCH, null, ObjectId.fromString(first));
            return first;
        }
    }

    public static CommitFiles files(Repository repository, String commit) throws IOException {
        return new CommitFiles(repository, repository.parseCommit(ObjectId.fromString(commit)), "");
    }
}
