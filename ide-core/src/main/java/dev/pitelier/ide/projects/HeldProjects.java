package dev.pitelier.ide.projects;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import java.util.HashSet;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Projects that a class holds: starters and students' copies. Nobody has an owner's rights in one, so nobody can delete it
 * or let others in. Callers check who is asking.
 */
public final class HeldProjects {
    private final Catalog catalog;
    private final Projects projects;
    private final OpenProjects open;

    public HeldProjects(Catalog catalog, Projects projects, OpenProjects open) {
        this.catalog = catalog;
        this.projects = projects;
        this.open = open;
    }

    /** Takes over a project that has just been made. It still counts towards its maker's quota. */
    public ProjectId hold(Project made, Account maker) {
        catalog.setMember(made.id(), maker.id(), Access.EDITOR);
        return made.id();
    }

    /** Makes these its only members, and cuts off the open editors of those whose access changes. */
    public void admit(ProjectId project, Map<AccountId, Access> wanted, String reason) {
        Map<AccountId, Access> present = catalog.members(project).stream()
                .collect(Collectors.toMap(member -> member.account().id(), Member::access));
        var everyone = new HashSet<>(present.keySet());
        everyone.addAll(wanted.keySet());
        for (AccountId account : everyone) {
            if (present.get(account) != wanted.get(account)) {
                catalog.setMember(project, account, wanted.get(account));
                open.expel(project, account, reason);
            }
        }
    }

    /** Deletes any project for good. */
    public void destroy(ProjectId project) {
        projects.erase(project);
    }
}
