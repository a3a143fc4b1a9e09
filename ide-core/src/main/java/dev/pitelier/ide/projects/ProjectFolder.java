package dev.pitelier.ide.projects;

import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.storage.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;

/**
 * Where one project is kept: a bare repository, and for each branch a working folder beside its journal.
 *
 * @param local under {@code pitelier edit}, the folder that stands in for both the repository and the working folder
 */
public record ProjectFolder(Path root, Optional<Path> local) {
    private static final String WORKING_FILES = "working-files";

    public Path repository() {
        return root.resolve("repository.git");
    }

    /** The caller closes it. */
    public Repository openRepository() throws IOException {
        return Repositories.openBare(repository());
    }

    /** Holds the branch's journal and its working folder. */
    public Path state(String branch) {
        return root.resolve("branches")
                .resolve(branch.equals(Repositories.MAIN_BRANCH) ? branch : "branch-" + ContentHash.hex(branch));
    }

    public Path files(String branch) {
        return local.orElseGet(() -> state(branch).resolve(WORKING_FILES));
    }

    /** The failed games of the last run of its tests or checks. */
    public Path replays() {
        return root.resolve("check-replays");
    }

    public Path thumbnail() {
        return root.resolve("thumbnail.png");
    }

    /** Gives a branch its working folder, holding these files. */
    public void checkOut(String branch, ProjectFiles content) throws IOException {
        Path unfinished = root.resolve("unfinished-branch");
        Disk.deleteTree(unfinished);
        Disk.copy(content, unfinished.resolve(WORKING_FILES));
        Disk.install(unfinished, state(branch));
    }

    /** Deletes a branch's working folder and journal, all at once. */
    public void discard(String branch) throws IOException {
        Path unfinished = root.resolve("unfinished-branch");
        Disk.deleteTree(unfinished);
        if (Files.exists(state(branch))) {
            Files.move(state(branch), unfinished, StandardCopyOption.ATOMIC_MOVE);
            Disk.discard(unfinished);
        }
    }
}
