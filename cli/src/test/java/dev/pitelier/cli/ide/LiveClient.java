package dev.pitelier.cli.ide;

import static org.awaitility.Awaitility.await;

import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.ide.text.Splice;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Speaks the editors' protocol by hand, so that a test can also say what a browser never would. */
final class LiveClient implements WebSocket.Listener, AutoCloseable {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final JsonMapper JSON = new JsonMapper();

    final CompletableFuture<Integer> closed = new CompletableFuture<>();

    private final List<JsonNode> inbox = new CopyOnWriteArrayList<>();
    private final StringBuilder parts = new StringBuilder();
    private final WebSocket socket;
    private int last;

    LiveClient(URI server, String cookie, AccountId account, ProjectId project) {
        this(address(server, account, project), cookie);
    }

    LiveClient(URI address, String cookie) {
        socket = HTTP.newWebSocketBuilder()
                .header("Cookie", cookie)
                .buildAsync(address, this)
                .join();
    }

    static URI address(URI server, AccountId account, ProjectId project) {
        return address(server, account, project, Tokens.random(12));
    }

    static URI address(URI server, AccountId account, ProjectId project, String tab) {
        return URI.create("ws://" + server.getAuthority() + "/api/live?account=" + account + "&project=" + project
                + "&client=" + tab);
    }

    static LiveClient of(TestServer server, String name, ProjectId project) {
        var client = new LiveClient(
                server.uri(""), server.cookie(name), server.account(name).id(), project);
        client.take("Hello");
        return client;
    }

    void sendText(String text) {
        socket.sendText(text, true).exceptionally(lost -> null).join();
    }

    /** Gives the request a new handle, which is returned. */
    int send(String type, Map<String, ?> fields) {
        var message = new HashMap<String, Object>(fields);
        message.put("type", type);
        message.putIfAbsent(type.equals("Submit") ? "sequence" : "handle", ++last);
        sendText(JSON.writeValueAsString(message));
        return last;
    }

    JsonNode open(String path) {
        send("Open", Map.of("path", path));
        return take("Opened", "Failed");
    }

    JsonNode submit(Map<String, ?> edit) {
        send("Submit", Map.of("edit", edit));
        return take("Saved", "Refused");
    }

    /** Inserts text at the start of a file. */
    JsonNode type(String path, String text) {
        JsonNode opened = open(path);
        return submit(typing(opened.get("document"), opened.get("version").asLong(), text));
    }

    /** Gives whether the text was saved before the connection ended. */
    boolean typeUnlessCutOff(JsonNode document, long version, String text) {
        send("Submit", Map.of("edit", typing(document, version, text)));
        Predicate<JsonNode> isSaved = message -> message.get("type").asString().equals("Saved");
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> closed.isDone() || inbox.stream().anyMatch(isSaved));
        return inbox.removeIf(isSaved);
    }

    private static Map<String, ?> typing(JsonNode document, long version, String text) {
        return Map.of(
                "kind", "Typing", "document", document, "version", version, "changes", List.of(new Splice(0, 0, text)));
    }

    JsonNode setProperty(String node, String key, String toml) {
        return submit(Map.of(
                "kind",
                "Scene",
                "label",
                "Set",
                "gesture",
                "",
                "path",
                "scenes/main.ptscn",
                "edit",
                Map.of("op", "SetProperty", "node", node, "key", key, "value", toml)));
    }

    JsonNode ask(String question, String path, String textUpToCursor, String argument) {
        send(
                "Ask",
                Map.of(
                        "question",
                        question,
                        "argument",
                        argument,
                        "cursor",
                        Map.of(
                                "path",
                                path,
                                "text",
                                textUpToCursor,
                                "line",
                                textUpToCursor.chars().filter(c -> c == '\n').count(),
                                "character",
                                textUpToCursor.length() - textUpToCursor.lastIndexOf('\n') - 1)));
        return take("Answer", "Failed");
    }

    /** Waits for the first message of one of these types, and takes it out of the inbox. */
    JsonNode take(String... types) {
        return take(message -> List.of(types).contains(message.get("type").asString()));
    }

    JsonNode take(Predicate<JsonNode> wanted) {
        JsonNode message = await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> inbox.stream().filter(wanted).findFirst(), Optional::isPresent)
                .orElseThrow();
        inbox.remove(message);
        return message;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
        parts.append(part);
        if (isLast) {
            inbox.add(JSON.readTree(parts.toString()));
            parts.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        closed.complete(1006);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
