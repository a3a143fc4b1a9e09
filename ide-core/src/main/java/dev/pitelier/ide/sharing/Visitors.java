package dev.pitelier.ide.sharing;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Catalog;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.rules.Refusal;

/** What someone who is signed in may do with another's link. Methods throw {@link Refusal}. */
public final class Visitors {
    private final ShareLinks links;
    private final Catalog catalog;
    private final Projects projects;

    public Visitors(ShareLinks links, Catalog catalog, Projects projects) {
        this.links = links;
        this.catalog = catalog;
        this.projects = projects;
    }

    /** The link, if this person may play it. */
    public ShareLink playable(Account account, String id) {
        ShareLink link = links.find(id)
                .filter(found -> !found.hasExpired())
                .orElseThrow(() -> Refusal.notFound("This link is mistyped, has expired, or has been turned off."));
        if (!link.isOpen()) {
            catalog.require(account, link.project(), Access.VIEWER);
        }
        return link;
    }

    /** The link, if this person may copy its project. */
    public ShareLink remixable(Account account, String id) {
        ShareLink link = playable(account, id);
        if (!link.terms().remixable()) {
            throw Refusal.notFound("This game's author does not offer it for remixing.");
        }
        return link;
    }

    /** Copies the published commit, without its history, into a new project of this person's. */
    public Project remix(Account account, String id) {
        ShareLink link = remixable(account, id);
        return projects.createFromFiles(
                account,
                Catalog.fitTitle(link.title()) + " remix",
                "Remix " + link.title(),
                folder -> links.copySource(link, folder));
    }
}
