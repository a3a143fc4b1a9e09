package dev.pitelier.ide.rules;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;

/**
 * How much one project may hold on this server.
 *
 * @param fileBytes the largest file. Scripts and scenes have lower limits of their own
 * @param projectBytes all files of a branch together
 * @param historyBytes a project's repository on the disk: its commits and checkpoints, on every branch
 * @param projectFiles the number of files in a branch
 * @param ownedProjects the projects that one person may own, those in the bin included
 */
public record Quotas(long fileBytes, long projectBytes, long historyBytes, int projectFiles, int ownedProjects) {
    public static final Quotas DEFAULT =
            new Quotas(Limits.ASSET_BYTES, Limits.PROJECT_BYTES, 2L * Limits.PROJECT_BYTES, Limits.PROJECT_FILES, 500);

    public void checkProjectCount(int count) {
        if (count > ownedProjects) {
            throw Refusal.tooLarge("That is past the limit of " + ownedProjects
                    + " projects for one person. Delete some from the bin first.");
        }
    }

    public void checkFile(ResPath path, long bytes) {
        long most = Math.min(fileBytes, Limits.bytesFor(path));
        if (bytes > most) {
            throw Refusal.tooLarge(path.path() + ": this " + path.kind().word() + " is larger than the limit of "
                    + most / Limits.MEGABYTE + " MB. Make it smaller.");
        }
    }

    public void checkProject(int files, long bytes) {
        if (files > projectFiles) {
            throw Refusal.tooLarge(
                    "That is past the limit of " + projectFiles + " files for one project. Delete some first.");
        }
        if (bytes > projectBytes) {
            throw Refusal.tooLarge("That is past the limit of " + projectBytes / Limits.MEGABYTE
                    + " MB for one project. Delete some files first.");
        }
    }
}
