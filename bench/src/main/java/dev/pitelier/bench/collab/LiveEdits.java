package dev.pitelier.bench.collab;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.server.IdeServer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Ten people, each with a socket, one script open and one scene in the viewport. Each types five times a second and
 * changes a property once a second. An edit's time runs from sending it until it has reached another person: as text
 * for the script, and as a patch for the scene. The server sends neither before its journal is synced.
 */
final class LiveEdits {
    private static final int PEOPLE = 10;
    private static final int NODES = 200;
    private static final int EDITS_PER_SECOND = 6;
    private static final double TARGET_MILLISECONDS = 50;
    private static final ResPath SCENE = new ResPath("scenes/main.ptscn");
    private static final ResPath SCRIPT = new ResPath("scripts/player.py");
    private static final JsonMapper JSON = new JsonMapper();

    private final IdeServer server;
    private final String cookieName;
    private final Account owner;
    private final ProjectId project;
    private final Map<String, Long> sentAt = new ConcurrentHashMap<>();
    private final Queue<Double> typing = new ConcurrentLinkedQueue<>();
    private final Queue<Double> sceneEdits = new ConcurrentLinkedQueue<>();

    LiveEdits(IdeServer server, String cookieName, Account owner) {
        this.server = server;
        this.cookieName = cookieName;
        this.owner = owner;
        project = server.ide()
                .projects()
                .createFromTemplate(owner, "Live", "minimal-2d")
                .id();
        try (EditorSession session = server.ide().sessions().open(owner, project)) {
            session.editText("Start", SCRIPT, text -> "#\n" + text);
            session.editScene(
                    "Fill",
                    SCENE,
                    new SceneEdit.Batch(IntStream.range(0, NODES)
                            .<SceneEdit>mapToObj(n -> new SceneEdit.AddNode(
                                    new SceneNode(
                                            "n" + n,
                                            "Node2D",
                                            "N" + n,
                                            "root",
                                            Map.of("position", TomlValue.vector(n, n)),
                                            null,
                                            List.of(),
                                            List.of()),
                                    null))
                            .toList()));
        }
    }

    void run(int seconds) throws InterruptedException {
        try (HttpClient http = HttpClient.newHttpClient()) {
            List<Person> people = IntStream.range(0, PEOPLE)
                    .mapToObj(number -> new Person(http, number))
                    .toList();
            edit(people, seconds / 2);
            typing.clear();
            sceneEdits.clear();
            edit(people, seconds);
            people.forEach(person -> person.socket.abort());
        }
        report("typing reaches nine others, 95th percentile", typing);
        report("a scene edit reaches their viewports, 95th percentile", sceneEdits);
    }

    private static void edit(List<Person> people, int seconds) throws InterruptedException {
        for (Thread thread : people.stream()
                .map(person -> Thread.ofPlatform().start(() -> person.edit(seconds)))
                .toList()) {
            thread.join();
        }
    }

    private static void report(String work, Queue<Double> times) {
        Ratio.printAmount(
                work,
                Ratio.percentile(times.stream().mapToDouble(Double::doubleValue).toArray(), 95),
                "ms",
                TARGET_MILLISECONDS);
    }

    private final class Person implements WebSocket.Listener {
        final WebSocket socket;

        private final int number;
        private final Random random;
        private final StringBuilder parts = new StringBuilder();
        private final Semaphore answers = new Semaphore(0);
        private final long[] seenMoves = new long[PEOPLE];
        private volatile String document = "";
        private volatile long version;
        private int sequence;
        private int moves;

        Person(HttpClient http, int number) {
            this.number = number;
            random = new Random(number);
            Ide ide = server.ide();
            Account account =
                    ide.accounts().create(owner, "person" + number, "", Tokens.random(16), Account.Role.MEMBER);
            ide.members().grant(owner, project, account.username(), Access.EDITOR);
            URI address = URI.create("ws://127.0.0.1:%d/api/live?account=%s&project=%s&client=%s"
                    .formatted(server.port(), account.id(), project, Tokens.random(12)));
            socket = http.newWebSocketBuilder()
                    .header("Cookie", cookieName + "=" + ide.signIns().begin(account))
                    .buildAsync(address, this)
                    .join();
            ask(Map.of("type", "Open", "handle", 1, "path", SCRIPT.path()));
            ask(Map.of("type", "Preview", "handle", 2, "game", false));
        }

        private void ask(Map<String, ?> message) {
            socket.sendText(JSON.writeValueAsString(message), true).join();
            answers.acquireUninterruptibly();
        }

        void edit(int seconds) {
            long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
            while (System.nanoTime() < end) {
                LockSupport.parkNanos(random.nextLong(Duration.ofSeconds(2).toNanos() / EDITS_PER_SECOND));
                Map<String, ?> edit;
                if (++sequence % EDITS_PER_SECOND == 0) {
                    sentAt.put(number + " moves " + ++moves, System.nanoTime());
                    edit = Map.of(
                            "kind",
                            "Scene",
                            "label",
                            "Set",
                            "gesture",
                            "",
                            "path",
                            SCENE.path(),
                            "edit",
                            Map.of(
                                    "op",
                                    "SetProperty",
                                    "node",
                                    "n" + number,
                                    "key",
                                    "z_index",
                                    "value",
                                    String.valueOf(moves)));
                } else {
                    String typed = " " + number + "." + sequence;
                    sentAt.put(typed, System.nanoTime());
                    edit = Map.of(
                            "kind",
                            "Typing",
                            "document",
                            document,
                            "version",
                            version,
                            "changes",
                            List.of(Map.of("from", 1, "to", 1, "insert", typed)));
                }
                ask(Map.of("type", "Submit", "sequence", sequence, "edit", edit));
            }
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                hear(JSON.readTree(parts.toString()), System.nanoTime());
                parts.setLength(0);
            }
            from.request(1);
            return null;
        }

        private void hear(JsonNode message, long now) {
            switch (message.path("type").asString()) {
                case "Opened" -> {
                    document = message.path("document").asString();
                    version = message.path("version").asLong();
                    answers.release();
                }
                case "Edited" -> {
                    version = message.path("version").asLong();
                    if (!message.path("own").asBoolean()) {
                        note(typing, message.at("/changes/0/insert").asString(), now);
                    }
                }
                case "Packed" -> {
                    if (message.path("whole").asBoolean()) {
                        answers.release();
                    } else {
                        PackFormat.read(message.path("bytes").binaryValue())
                                .scenes()
                                .values()
                                .forEach(scene -> noteMoves(scene, now));
                    }
                }
                case "Saved" -> answers.release();
                case "Refused", "Failed" -> {
                    System.err.println("The server refused an edit: " + message);
                    System.exit(1);
                }
                default -> {}
            }
        }

        private void noteMoves(SceneData scene, long now) {
            for (NodeData node : scene.nodes()) {
                if (node.props().get("z_index") instanceof Value.Int(long count)
                        && !node.id().equals("n" + number)) {
                    int mover = Integer.parseInt(node.id().substring(1));
                    while (seenMoves[mover] < count) {
                        note(sceneEdits, mover + " moves " + ++seenMoves[mover], now);
                    }
                }
            }
        }

        private void note(Queue<Double> times, String edit, long now) {
            times.add((now - requireNonNull(sentAt.get(edit))) / 1e6);
        }
    }
}
