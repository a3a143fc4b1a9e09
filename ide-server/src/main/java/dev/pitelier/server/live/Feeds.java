package dev.pitelier.server.live;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.preview.Feed;
import dev.pitelier.ide.preview.GameFeed;
import dev.pitelier.ide.preview.ViewportFeed;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.web.socket.CloseStatus;

/** The viewports and games of one connection. */
final class Feeds implements AutoCloseable {
    private static final int MAX_FEEDS = 16;
    private static final int MAX_INLINE_BYTES = 96 << 10;
    private static final long MAX_UNFETCHED_BYTES = 256 << 20;

    private final EditorSession session;
    private final String client;
    private final Wire wire;
    private final Parcels parcels;
    private final Map<Integer, Feed> feeds = new HashMap<>();
    private volatile boolean closed;

    Feeds(EditorSession session, String client, Wire wire, Parcels parcels) {
        this.session = session;
        this.client = client;
        this.wire = wire;
        this.parcels = parcels;
    }

    void start(Incoming.Preview request) {
        int handle = request.handle();
        end(handle);
        if (feeds.size() >= MAX_FEEDS) {
            throw Refusal.tooLarge("One page may show " + MAX_FEEDS + " scenes and games at once. Close some.");
        }
        var listener = new Feed.Listener() {
            @Override
            public void pack(byte[] bytes, boolean whole, long revision) {
                send(handle, bytes, whole, revision);
            }

            @Override
            public void status(Feed.Status status) {
                wire.send(new Outgoing.PreviewStatus(
                        handle,
                        status.problems().stream().map(Outgoing.Mark::of).toList(),
                        status.pending().stream().map(ResPath::path).toList(),
                        status.stale().stream().map(ResPath::path).toList()));
            }
        };
        feeds.put(
                handle,
                request.game()
                        ? GameFeed.of(session, client + "/" + request.run(), request.taken(), listener)
                        : new ViewportFeed(session, listener));
    }

    private void send(int handle, byte[] bytes, boolean whole, long revision) {
        if (bytes.length <= MAX_INLINE_BYTES) {
            wire.send(new Outgoing.Packed(handle, whole, revision, bytes, null));
        } else if (parcels.bytesWaiting(this) > MAX_UNFETCHED_BYTES) {
            wire.close(CloseStatus.SESSION_NOT_RELIABLE);
        } else {
            wire.send(new Outgoing.Packed(
                    handle,
                    whole,
                    revision,
                    null,
                    parcels.leave(session.account().id(), this, bytes)));
        }
        if (closed) {
            parcels.takeBack(this);
        }
    }

    void accept(int handle) {
        if (feeds.get(handle) instanceof GameFeed game) {
            game.accept();
        }
    }

    void end(int handle) {
        Optional.ofNullable(feeds.remove(handle)).ifPresent(Feed::close);
    }

    @Override
    public void close() {
        closed = true;
        feeds.values().forEach(Feed::suspend);
        parcels.takeBack(this);
    }
}
