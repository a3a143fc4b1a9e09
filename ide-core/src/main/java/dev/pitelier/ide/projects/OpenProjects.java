package dev.pitelier.ide.projects;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.accounts.AccountId;

/** What the project list needs from whoever keeps projects open. */
public interface OpenProjects {
    ProjectFolder folder(ProjectId id);

    /** The main branch's files, with every saved edit. */
    ProjectFiles files(ProjectId id);

    /** Ends everyone's sessions, and closes the project's files. */
    void close(ProjectId id, String reason);

    /** Ends one person's sessions at once. */
    void expel(ProjectId id, AccountId account, String reason);
}
