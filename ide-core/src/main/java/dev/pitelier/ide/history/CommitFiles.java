package dev.pitelier.ide.history;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;

/** The project as one commit has it. Links and submodules are left out. */
public final class CommitFiles implements ProjectFiles {
    private final Repository repository;
    private final RevCommit commit;
    private final String prefix;
    private final SortedMap<ResPath, ObjectId> blobs = new TreeMap<>();

    CommitFiles(Repository repository, RevCommit commit, String prefix) throws IOException {
        this.repository = repository;
        this.commit = commit;
        this.prefix = prefix;
        try (var walk = new TreeWalk(repository)) {
            walk.addTree(commit.getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                String path = walk.getPathString();
                if (path.startsWith(prefix) && (walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
                    ResPath.tryOf(path.substring(prefix.length()))
                            .ifPresent(file -> blobs.put(file, walk.getObjectId(0)));
                }
            }
        }
    }

    public Commit commit() {
        return Commit.of(commit);
    }

    /** The commit before this one, or nothing for the first. */
    public Optional<CommitFiles> parent() {
        try {
            return commit.getParentCount() == 0
                    ? Optional.empty()
                    : Optional.of(new CommitFiles(repository, repository.parseCommit(commit.getParent(0)), prefix));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What this commit changed. */
    public List<ChangedFile> changes() {
        Map<ResPath, ObjectId> before =
                parent().<Map<ResPath, ObjectId>>map(parent -> parent.blobs).orElse(Map.of());
        return Stream.concat(before.keySet().stream(), blobs.keySet().stream())
                .distinct()
                .sorted()
                .filter(path -> !Objects.equals(before.get(path), blobs.get(path)))
                .map(path -> ChangedFile.of(path.path(), before.containsKey(path), blobs.containsKey(path)))
                .toList();
    }

    @Override
    public List<ResPath> list() {
        return blobs.keySet().stream().filter(ProjectFiles::isContent).toList();
    }

    @Override
    public boolean exists(ResPath path) {
        return blobs.containsKey(path);
    }

    @Override
    public byte[] read(ResPath path) {
        Limits.checkSize(path, size(path));
        try {
            return repository.open(blob(path), Constants.OBJ_BLOB).getBytes((int) Limits.ASSET_BYTES);
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    @Override
    public long size(ResPath path) {
        try (ObjectReader reader = repository.newObjectReader()) {
            return reader.getObjectSize(blob(path), Constants.OBJ_BLOB);
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    @Override
    public String stamp(ResPath path) {
        return blob(path).name();
    }

    private ObjectId blob(ResPath path) {
        ObjectId blob = blobs.get(path);
        if (blob == null) {
            throw ProjectFiles.missing(path);
        }
        return blob;
    }
}
