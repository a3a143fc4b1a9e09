package dev.pitelier.ide.history;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/** The project as a Git tree has it. Links and submodules are left out. */
class TreeFiles implements ProjectFiles {
    private final Repository repository;
    private final SortedMap<ResPath, ObjectId> blobs = new TreeMap<>();

    /** @param prefix the project's folder within the tree, ending in a slash; empty at its root */
    TreeFiles(Repository repository, Tree tree, String prefix) {
        this.repository = repository;
        tree.entries().forEach((path, entry) -> {
            if (path.startsWith(prefix) && entry.isFile()) {
                ResPath.tryOf(path.substring(prefix.length())).ifPresent(file -> blobs.put(file, entry.id()));
            }
        });
    }

    final List<ChangedFile> since(Optional<? extends TreeFiles> earlier) {
        Map<ResPath, ObjectId> before = earlier.isPresent() ? ((TreeFiles) earlier.get()).blobs : Map.of();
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
            return repository
                    .open(blob(path), Constants.OBJ_BLOB)
                    .getCachedBytes((int) Limits.ASSET_BYTES)
                    .clone();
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
