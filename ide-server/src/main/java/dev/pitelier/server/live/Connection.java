package dev.pitelier.server.live;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Operation;
import dev.pitelier.ide.live.Outcome;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.server.code.CodeHelp;
import dev.pitelier.server.code.Languages;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.node.MissingNode;

/** One browser tab in one branch. */
final class Connection {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    /** A browser sends one operation at a time. The rest is room for repeats. */
    private static final int MAX_UNANSWERED = 8;

    private static final int MAX_QUESTIONS = 6;

    private final EditorSession session;
    private final String client;
    private final Wire wire;
    private final Room room;
    private final Followed documents;
    private final FollowedPictures pictures;
    private final Feeds feeds;
    private final Languages languages;

    private final Semaphore unanswered = new Semaphore(MAX_UNANSWERED);
    private final Semaphore questions = new Semaphore(MAX_QUESTIONS);
    private boolean closed;

    Connection(EditorSession session, String client, Wire wire, Parcels parcels, Languages languages) {
        this.session = session;
        this.client = client;
        this.wire = wire;
        this.languages = languages;

        room = Room.of(session);
        documents = new Followed(session, wire, client);
        pictures = new FollowedPictures(session, wire);
        feeds = new Feeds(session, client, wire, parcels);
    }

    /** @param present false for one that only delivers the outbox of a closed tab */
    void start(boolean present) {
        room.claim(key(), this);
        session.listen(this::hear);
        if (present) {
            room.enter(wire, session.account());
            languages.help(session);
        }
        session.resume(client, applied -> {
            wire.send(new Outgoing.Hello(applied, session.canEdit()));
            hear(new ProjectEvent.ProblemsChanged(session.problems()));
        });
    }

    private String key() {
        return session.account().id() + "/" + client;
    }

    private void hear(ProjectEvent event) {
        switch (event) {
            case ProjectEvent.Changed(Change change) -> {
                documents.hear(change);
                pictures.hear(change);
            }
            case ProjectEvent.ProblemsChanged(List<Problem> problems) ->
                wire.send(new Outgoing.Marks(
                        problems.stream().map(Outgoing.Mark::of).toList()));
            case ProjectEvent.Ended(String reason) -> {
                wire.send(new Outgoing.Ended(reason));
                close();
            }
            default -> {}
        }
    }

    synchronized void receive(String json) {
        if (closed) {
            return;
        }
        JsonNode tree = MissingNode.getInstance();
        try {
            tree = Wire.JSON.readTree(json);
            handle(Wire.JSON.treeToValue(tree, Incoming.class));
        } catch (Refusal refusal) {
            refuse(tree, refusal);
        } catch (InvalidNullException lack) {
            refuse(
                    tree,
                    Refusal.invalid(
                            "The request lacks a value for \"" + lack.getPropertyName() + "\". Reload the page."));
        } catch (RuntimeException malformed) {
            LOG.debug("A message was not understood", malformed);
            refuse(
                    tree,
                    malformed.getCause() instanceof ProblemException problem
                            ? Refusal.of(problem)
                            : Refusal.invalid("The server did not understand that. Reload the page."));
        }
    }

    private void refuse(JsonNode request, Refusal refusal) {
        wire.send(
                request.has("sequence")
                        ? new Outgoing.Refused(
                                request.path("sequence").asLong(0), refusal.reason(), refusal.getMessage())
                        : new Outgoing.Failed(request.path("handle").asInt(0), refusal.reason(), refusal.getMessage()));
    }

    private void handle(Incoming message) {
        switch (message) {
            case Incoming.Submit submit ->
                submit(submit.sequence(), submit.edit().toOperation(session));
            case Incoming.Open open -> documents.open(open);
            case Incoming.Close close -> documents.close(close.document());
            case Incoming.OpenPicture open -> pictures.open(open);
            case Incoming.ClosePicture close -> pictures.close(close.handle());
            case Incoming.Locate locate -> room.move(wire, locate.place());
            case Incoming.Preview preview -> feeds.start(preview);
            case Incoming.Accept accept -> feeds.accept(accept.handle());
            case Incoming.EndPreview end -> feeds.end(end.handle());
            case Incoming.ApplyTyping ignored -> session.applyTyping();
            case Incoming.Ask ask -> ask(ask);
            case Incoming.Ping ignored -> wire.send(new Outgoing.Pong());
        }
    }

    private void submit(long sequence, Operation operation) {
        if (sequence < 1) {
            throw Refusal.invalid("An operation's sequence number starts at 1.");
        }
        if (!unanswered.tryAcquire()) {
            throw new Refusal(
                    Refusal.Reason.NOT_SAVED, "Not saved yet: edits are arriving faster than they are answered.");
        }
        try {
            session.submit(client, sequence, operation, outcome -> {
                unanswered.release();
                wire.send(
                        switch (outcome) {
                            case Outcome.Refused(Refusal refusal) ->
                                new Outgoing.Refused(sequence, refusal.reason(), refusal.getMessage());
                            case Outcome.Saved(long revision) -> new Outgoing.Saved(sequence, revision);
                        });
            });
        } catch (Refusal refusal) {
            unanswered.release();
            throw refusal;
        }
    }

    private void ask(Incoming.Ask ask) {
        CodeHelp help = languages.help(session);
        if (!questions.tryAcquire()) {
            wire.send(new Outgoing.Answer(ask.handle(), null));
            return;
        }
        Thread.ofPlatform().name("question").daemon().start(() -> {
            try {
                wire.send(new Outgoing.Answer(
                        ask.handle(), help.answer(session, ask.question(), ask.cursor(), ask.argument())));
            } catch (Refusal refusal) {
                wire.send(new Outgoing.Failed(ask.handle(), refusal.reason(), refusal.getMessage()));
            } catch (RuntimeException e) {
                LOG.debug("A question was not answered", e);
                wire.send(new Outgoing.Answer(ask.handle(), null));
            } finally {
                questions.release();
            }
        });
    }

    synchronized void close() {
        if (!closed) {
            closed = true;
            feeds.close();
            room.leave(wire);
            room.release(key(), this);
            session.close();
            wire.close(CloseStatus.NORMAL);
        }
    }
}
