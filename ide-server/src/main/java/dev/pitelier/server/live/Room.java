package dev.pitelier.server.live;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.web.socket.CloseStatus;

/** The connections to one branch, and where each person is working. */
final class Room implements AutoCloseable {
    private static final int MAX_TABS_PER_PERSON = 20;

    private final Map<String, Connection> byClient = new ConcurrentHashMap<>();
    private final Map<Wire, Outgoing.Peer> peers = new LinkedHashMap<>();
    private int lastId;

    static Room of(EditorSession session) {
        return session.companion(Room.class, (workspace, problems) -> new Room());
    }

    /** Makes this the client's one connection. Once this returns, nothing that an earlier one still receives is applied. */
    void claim(String client, Connection connection) {
        Connection earlier = byClient.put(client, connection);
        if (earlier != null) {
            earlier.close();
        }
    }

    void release(String client, Connection connection) {
        byClient.remove(client, connection);
    }

    synchronized void enter(Wire wire, Account account) {
        String id = account.id().value();
        List<Outgoing.Peer> own = peers.values().stream()
                .filter(peer -> peer.account().equals(id))
                .toList();
        if (own.size() >= MAX_TABS_PER_PERSON) {
            throw Refusal.tooLarge("You have this project open in " + MAX_TABS_PER_PERSON
                    + " tabs, which is the limit. Close some, and reload.");
        }
        Set<Integer> taken = peers.values().stream().map(Outgoing.Peer::seat).collect(Collectors.toSet());
        int seat = own.isEmpty()
                ? IntStream.iterate(0, n -> n + 1)
                        .filter(n -> !taken.contains(n))
                        .findFirst()
                        .orElseThrow()
                : own.getFirst().seat();
        peers.values().forEach(wire::send);
        announce(wire, new Outgoing.Peer(++lastId, id, account.displayName(), seat, Place.NOWHERE));
    }

    synchronized void move(Wire wire, Place place) {
        Outgoing.Peer peer = peers.get(wire);
        if (peer != null) {
            announce(wire, new Outgoing.Peer(peer.id(), peer.account(), peer.name(), peer.seat(), place.bounded()));
        }
    }

    private void announce(Wire wire, Outgoing.Peer peer) {
        peers.put(wire, peer);
        peers.keySet().stream().filter(other -> other != wire).forEach(other -> other.send(peer));
    }

    synchronized void leave(Wire wire) {
        Outgoing.Peer peer = peers.remove(wire);
        if (peer != null) {
            peers.keySet().forEach(other -> other.send(new Outgoing.Left(peer.id())));
        }
    }

    @Override
    public synchronized void close() {
        peers.keySet().forEach(wire -> wire.close(CloseStatus.SERVICE_RESTARTED));
    }
}
