package dev.pitelier.ide.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.FileNaming;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/** Refuses a tree that could harm whoever checks it out, or that is past the limits. */
public final class TreeCheck {
    private static final int MAX_LINK_BYTES = 4_096;

    private TreeCheck() {}

    /** Checks the files of a commit that came from outside. */
    public static void check(Repository repository, ObjectId commit, Quotas quotas) throws IOException {
        try {
            check(repository, Tree.of(repository, repository.parseCommit(commit)), quotas);
        } catch (IncorrectObjectTypeException e) {
            throw Refusal.invalid("That is not a commit.");
        } catch (ProblemException e) {
            throw Refusal.of(e);
        }
    }

    static void check(Repository repository, Tree tree, Quotas quotas) throws IOException {
        quotas.checkProject(tree.entries().size(), 0);
        var spellings = new HashMap<String, String>();
        long total = 0;
        try (ObjectReader reader = repository.newObjectReader()) {
            for (var file : tree.entries().entrySet()) {
                var path = new ResPath(file.getKey());
                checkNames(file.getKey(), spellings);
                if (FileMode.SYMLINK.equals(file.getValue().mode())) {
                    ObjectLoader target = reader.open(file.getValue().id());
                    checkLink(
                            path, target.getSize() > MAX_LINK_BYTES ? "/" : new String(target.getCachedBytes(), UTF_8));
                } else if (file.getValue().isFile()) {
                    long size = reader.getObjectSize(file.getValue().id(), Constants.OBJ_BLOB);
                    quotas.checkFile(path, size);
                    total += size;
                }
            }
        }
        quotas.checkProject(0, total);
    }

    private static void checkNames(String path, Map<String, String> spellings) {
        for (String part = path; !part.isEmpty(); part = part.substring(0, Math.max(0, part.lastIndexOf('/')))) {
            String other = spellings.put(
                    Normalizer.normalize(part, Normalizer.Form.NFC).toLowerCase(Locale.ROOT), part);
            if (other == null) {
                FileNaming.checkPortable(new ResPath(part));
            } else if (other.equals(part)) {
                return;
            } else {
                throw Refusal.invalid(
                        other + " and " + part
                                + " differ only in letter case, so on Windows and macOS they are one name. Rename one of them.");
            }
        }
    }

    /** A link may climb first and then descend. Climbing after a name could pass through another link. */
    private static void checkLink(ResPath link, String target) {
        long depth = link.path().chars().filter(c -> c == '/').count();
        String rest = target.replaceFirst("^(\\./)+", "") + "/";
        while (rest.startsWith("../") && depth-- > 0) {
            rest = rest.substring(3);
        }
        if (!rest.isEmpty()
                && (rest.startsWith(ResPath.SCHEME) || ResPath.tryOf(rest).isEmpty())) {
            throw Refusal.invalid(
                    link.path() + " is a link that leaves the project. Replace it with a copy of the file.");
        }
    }
}
