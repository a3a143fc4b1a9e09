package dev.pitelier.bench.classroom;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One student's editor, speaking the real protocol. It types about three keys a second, completes and presses Play. */
final class Student implements WebSocket.Listener {
    static final String SCRIPT = "scripts/ship.py";
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String BEFORE_CURSOR = "import pite\n\npite.action.";
    private static final int KEYS_PER_COMPLETION = 25;
    private static final int KEYS_PER_PLAY = 90;
    static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Milliseconds waited, and counts, for everyone together. */
    record Tally(Queue<Double> edits, Queue<Double> completions, Queue<Double> plays, Map<String, Integer> troubles) {
        Tally() {
            this(
                    new ConcurrentLinkedQueue<>(),
                    new ConcurrentLinkedQueue<>(),
                    new ConcurrentLinkedQueue<>(),
                    new ConcurrentHashMap<>());
        }

        void note(String trouble) {
            troubles.merge(trouble, 1, Integer::sum);
        }
    }

    private final Map<String, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final StringBuilder parts = new StringBuilder();
    private final WebSocket socket;
    private final String document;
    private volatile long version;
    private int handles;
    private int sequence;
    private int saved;

    Student(HttpClient http, URI address, String cookie) {
        CompletableFuture<JsonNode> hello = expect("hello");
        socket = http.newWebSocketBuilder()
                .header("Cookie", cookie)
                .buildAsync(address, this)
                .join();
        hello.join();
        JsonNode opened = ask("Open", Map.of("path", SCRIPT)).join();
        document = opened.path("document").asString();
        version = opened.path("version").asLong();
    }

    /** How many of its keys the server has acknowledged. Each is a {@code #} at the start of the script. */
    int saved() {
        return saved;
    }

    void work(Instant until, Tally tally, long seed) throws InterruptedException {
        var random = new SplittableRandom(seed);
        for (int key = random.nextInt(KEYS_PER_PLAY); Instant.now().isBefore(until); key++) {
            Thread.sleep(150 + random.nextInt(350));
            type(tally);
            if (key % KEYS_PER_COMPLETION == 0) {
                complete(tally);
            }
            if (key % KEYS_PER_PLAY == 0) {
                play(tally);
            }
        }
    }

    private void type(Tally tally) {
        sequence++;
        long start = System.nanoTime();
        CompletableFuture<JsonNode> answer = expect("sequence" + sequence);
        send(Map.of(
                "type",
                "Submit",
                "sequence",
                sequence,
                "edit",
                Map.of(
                        "kind",
                        "Typing",
                        "document",
                        document,
                        "version",
                        version,
                        "changes",
                        List.of(Map.of("from", 0, "to", 0, "insert", "#")))));
        if (answer.join().path("type").asString("").equals("Saved")) {
            saved++;
            tally.edits.add(millisSince(start));
        } else {
            tally.note("edits refused or unanswered");
        }
    }

    /** Typing goes on meanwhile, as it does in the editor. */
    private void complete(Tally tally) {
        long start = System.nanoTime();
        var unused = ask(
                        "Ask",
                        Map.of(
                                "question",
                                "COMPLETE",
                                "argument",
                                "",
                                "cursor",
                                Map.of("path", SCRIPT, "text", BEFORE_CURSOR, "line", 2, "character", 12)))
                .thenAccept(answer -> {
                    if (answer.path("result").toString().contains("held")) {
                        tally.completions.add(millisSince(start));
                    } else {
                        tally.note("completions empty or unanswered");
                    }
                });
    }

    private void play(Tally tally) {
        long start = System.nanoTime();
        JsonNode answer = ask("Preview", Map.of("game", true)).join();
        if (answer.path("type").asString("").equals("Packed")) {
            tally.plays.add(millisSince(start));
        } else {
            tally.note("plays refused or unanswered");
        }
        send(Map.of("type", "EndPreview", "handle", handles));
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private CompletableFuture<JsonNode> ask(String type, Map<String, Object> fields) {
        handles++;
        var message = new HashMap<>(fields);
        message.putAll(Map.of("type", type, "handle", handles));
        CompletableFuture<JsonNode> answer = expect("handle" + handles);
        send(message);
        return answer;
    }

    private CompletableFuture<JsonNode> expect(String key) {
        var answer = new CompletableFuture<JsonNode>();
        awaited.put(key, answer);
        return answer.completeOnTimeout(JSON.createObjectNode(), PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    private void send(Map<String, ?> message) {
        socket.sendText(JSON.writeValueAsString(message), true).join();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        parts.append(text);
        if (last) {
            JsonNode message = JSON.readTree(parts.toString());
            parts.setLength(0);
            String key = switch (message.path("type").asString()) {
                case "Hello" -> "hello";
                case "Saved", "Refused" -> "sequence" + message.path("sequence");
                case "Opened", "Answer", "Packed", "Failed" -> "handle" + message.path("handle");
                default -> "";
            };
            if (message.path("type").asString().equals("Edited")) {
                version = message.path("version").asLong();
            }
            Optional.ofNullable(awaited.remove(key)).ifPresent(answer -> answer.complete(message));
        }
        from.request(1);
        return null;
    }
}
