package dev.pitelier.ide.remotes;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.history.TreeCheck;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.NoRemoteRepositoryException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.CredentialItem;
import org.eclipse.jgit.transport.FetchResult;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.RemoteRefUpdate;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;

/** Fetches from and pushes to outside repositories. It waits on the network, so it never runs on a writer. */
public final class RemoteGit {
    private static final int TIMEOUT_SECONDS = 30;
    private static final String TRACKING = "refs/remotes/origin/";

    private interface Talk<T> {
        T over(Transport transport) throws IOException;
    }

    private final RemotePolicy policy;
    private final Quotas quotas;

    public RemoteGit(RemotePolicy policy, Quotas quotas) {
        this.policy = policy;
        this.quotas = quotas;
    }

    /** Fills an empty repository with every branch, all checked. Gives the remote with the name of its main branch. */
    Remote fetchAll(Repository repository, Remote remote) throws IOException {
        FetchResult result = talk(
                repository,
                remote,
                transport -> transport.fetch(
                        NullProgressMonitor.INSTANCE,
                        List.of(new RefSpec("+refs/heads/*:" + TRACKING + "*")),
                        Constants.HEAD));
        var tips = new TreeMap<String, ObjectId>();
        repository
                .getRefDatabase()
                .getRefsByPrefix(TRACKING)
                .forEach(
                        ref -> tips.put(ref.getName().substring(TRACKING.length()), requireNonNull(ref.getObjectId())));
        if (tips.isEmpty()) {
            throw Refusal.invalid("That repository is empty. Make a project here, and push it there instead.");
        }
        Ref head = result.getAdvertisedRef(Constants.HEAD);
        String main = Stream.of(
                        Repositories.MAIN_BRANCH,
                        head == null
                                ? ""
                                : Repository.shortenRefName(head.getTarget().getName()),
                        "master")
                .filter(tips::containsKey)
                .findFirst()
                .orElseGet(tips::firstKey);
        var branches = new BranchRefs(repository);
        for (var tip : tips.entrySet()) {
            String name = tip.getKey().equals(main) ? Repositories.MAIN_BRANCH : tip.getKey();
            branches.checkNew(name);
            TreeCheck.check(repository, tip.getValue(), quotas);
            branches.set(name, null, tip.getValue());
        }
        return new Remote(remote.address(), remote.username(), remote.token(), main);
    }

    /** Gets one branch's commits, and gives its checked tip. */
    public ObjectId fetch(Repository repository, Remote remote, String branch) throws IOException {
        String ref = remote.ref(branch);
        FetchResult result = talk(
                repository,
                remote,
                transport -> transport.fetch(
                        NullProgressMonitor.INSTANCE,
                        List.of(new RefSpec("+" + ref + ":" + TRACKING + Repository.shortenRefName(ref)))));
        ObjectId tip =
                requireNonNull(requireNonNull(result.getAdvertisedRef(ref)).getObjectId());
        TreeCheck.check(repository, tip, quotas);
        return tip;
    }

    /** Sends one branch's commits, and never overwrites any. Gives false if they were all there. */
    public boolean push(Repository repository, Remote remote, String branch) throws IOException {
        var update = new RemoteRefUpdate(repository, Constants.R_HEADS + branch, remote.ref(branch), false, null, null);
        talk(repository, remote, transport -> transport.push(NullProgressMonitor.INSTANCE, List.of(update)));
        return switch (update.getStatus()) {
            case OK -> true;
            case UP_TO_DATE -> false;
            case REJECTED_NONFASTFORWARD ->
                throw Refusal.invalid(
                        "The other repository has commits that this branch lacks. Pull first, and then push.");
            default ->
                throw Refusal.invalid("The other repository refused the push: "
                        + Objects.requireNonNullElse(
                                update.getMessage(), update.getStatus().name()));
        };
    }

    private <T> T talk(Repository repository, Remote remote, Talk<T> talk) {
        URI address = policy.parse(remote.address().toString());
        try (Transport transport = Transport.open(repository, new URIish(address.toURL()))) {
            ((TransportHttp) transport).setHttpConnectionFactory(new GuardedConnections(policy, quotas));
            transport.setTimeout(TIMEOUT_SECONDS);
            transport.setCheckFetchedObjects(true);
            transport.setTagOpt(TagOpt.NO_TAGS);
            transport.setCredentialsProvider(
                    new UsernamePasswordCredentialsProvider(
                            remote.username().isEmpty() ? "git" : remote.username(), remote.token()) {
                        // A redirect must not take the token to another host.
                        @Override
                        public boolean get(URIish asking, CredentialItem... items) {
                            return !remote.token().isEmpty()
                                    && address.getHost().equalsIgnoreCase(asking.getHost())
                                    && super.get(asking, items);
                        }
                    });
            return talk.over(transport);
        } catch (IOException | RuntimeException e) {
            throw explain(e, address);
        }
    }

    private static Refusal explain(Exception failure, URI address) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
            if (cause instanceof UnknownHostException
                    || cause instanceof ConnectException
                    || cause instanceof SocketTimeoutException) {
                return Refusal.invalid(address.getHost() + " did not answer. Check the address, and try again.");
            }
            if (cause instanceof NoRemoteRepositoryException) {
                return Refusal.notFound("There is no repository at " + address
                        + ". Check the address; a private one also needs a token.");
            }
        }
        String reason = String.valueOf(failure.getMessage()).replace(address + ": ", "");
        if (reason.toLowerCase(Locale.ROOT).matches("(?s).*(not authorized|authentication|not permitted).*")) {
            return new Refusal(
                    Refusal.Reason.FORBIDDEN, address.getHost() + " did not let us in. Check the username and token.");
        }
        return Refusal.invalid("Git could not finish with " + address.getHost() + ": "
                + reason.lines().findFirst().orElse(""));
    }
}
