package dev.pitelier.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.vaadin.flow.server.VaadinServletContext;
import com.vaadin.flow.server.startup.ApplicationRouteRegistry;
import dev.pitelier.assets.archive.ProjectZip;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Guesses;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.templates.Templates;
import jakarta.servlet.ServletContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ApplicationContext;
import org.springframework.web.servlet.handler.AbstractUrlHandlerMapping;
import org.springframework.web.servlet.mvc.method.RequestMappingInfoHandlerMapping;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Tries every route, view and socket as every kind of person. The rules are in {@code access.txt}. */
class AccessIT {
    private static final String METRICS_TOKEN = "monitor";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final TestServer SERVER = TestServer.start(Map.of("pitelier.metrics-token", METRICS_TOKEN));
    private static final Map<String, Account> PEOPLE = new LinkedHashMap<>();
    private static final Map<String, String> VALUES = new HashMap<>();

    private record Row(String route, String method, String path, Set<String> allowed, String sign) {}

    @BeforeAll
    static void setTheScene() {
        PEOPLE.put("admin", SERVER.account("admin"));
        var at = new TestClass(SERVER.ide(), SERVER.school());
        PEOPLE.putAll(Map.of(
                "teacher",
                at.teacher,
                "author",
                at.ada,
                "classmate",
                at.ben,
                "other-teacher",
                at.newAccount(Account.Role.TEACHER),
                "member",
                at.newAccount(Account.Role.MEMBER)));
        ProjectId copy = at.copyOf(at.ada);
        at.ide
                .projects()
                .setThumbnail(
                        at.ada,
                        copy,
                        new ByteArrayInputStream(Templates.all().getFirst().picture()));
        at.school.gallery().add(at.teacher, copy);
        at.handIn(at.ada);
        ProjectId own = at.ide.projects().createEmpty(at.teacher, "Shared").id();
        try (EditorSession work = at.open(at.ada, copy);
                EditorSession starter = at.open(at.teacher, at.assignment.starter());
                EditorSession shared = at.open(at.teacher, own)) {
            VALUES.putAll(Map.of(
                    "COPY",
                    copy.value(),
                    "STARTER",
                    at.assignment.starter().value(),
                    "CLASS",
                    at.id.value(),
                    "TASK",
                    at.assignment.id().value(),
                    "AUTHOR",
                    at.ada.id().value(),
                    "COMMIT",
                    work.versions().log(1).getFirst().id(),
                    "LINK",
                    shared.versions()
                            .share(shared.versions().log(1).getFirst().id())
                            .id(),
                    "INVITATION",
                    at.ide.members().invite(at.teacher, own, Access.VIEWER, Duration.ofDays(1)),
                    "CODE",
                    at.school.classes().require(at.teacher, at.id).code()));
            try (EditorSession marking = at.open(at.teacher, copy)) {
                var terms = new ShareLink.Terms(ShareLink.Audience.MEMBERS, Optional.empty(), Optional.empty(), true);
                VALUES.put(
                        "PRIVATE",
                        marking.versions()
                                .share(VALUES.get("COMMIT"), terms, "")
                                .id());
            }
            VALUES.put("GITCOPY", work.project().owner() + "/" + work.project().slug());
            VALUES.put(
                    "GITSTARTER",
                    starter.project().owner() + "/" + starter.project().slug());
        }
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static List<Row> table() throws IOException {
        try (InputStream in = AccessIT.class.getResourceAsStream("access.txt")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> {
                        String[] cells = (line + " | ").split("\\s+\\|\\s+", -1);
                        String[] request = cells[1].split(" ", 2);
                        String who = cells[2].replace("anyone", "outsider signed-in")
                                .replace("signed-in", String.join(" ", PEOPLE.keySet()));
                        return new Row(
                                cells[0],
                                request[0],
                                request[1],
                                Set.of(who.replace("nobody", "").strip().split(" +")),
                                cells[3].strip());
                    })
                    .toList();
        }
    }

    @Test
    void theTableHasEveryRouteAndNoOther() throws IOException {
        ApplicationContext context = SERVER.context();
        var routes = new TreeSet<String>();
        context.getBeansOfType(RequestMappingInfoHandlerMapping.class)
                .values()
                .forEach(mapping -> mapping.getHandlerMethods()
                        .keySet()
                        .forEach(info -> info.getPatternValues()
                                .forEach(pattern ->
                                        routes.add((info.getMethodsCondition().isEmpty()
                                                        ? "ANY"
                                                        : info.getMethodsCondition()
                                                                .getMethods()
                                                                .iterator()
                                                                .next())
                                                + " " + pattern.replaceAll("\\{(\\w+):[^/]*}", "{$1}")))));
        context.getBeansOfType(AbstractUrlHandlerMapping.class)
                .values()
                .forEach(mapping ->
                        mapping.getHandlerMap().keySet().forEach(pattern -> routes.add("HANDLER " + pattern)));
        ServletContext servlets = context.getBean(ServletContext.class);
        servlets.getServletRegistrations()
                .values()
                .forEach(servlet -> servlet.getMappings().forEach(pattern -> routes.add("SERVLET " + pattern)));
        ApplicationRouteRegistry.getInstance(new VaadinServletContext(servlets))
                .getRegisteredRoutes()
                .forEach(view -> {
                    routes.add("VIEW /" + view.getTemplate());
                    view.getRouteAliases().forEach(alias -> routes.add("VIEW /" + alias.getTemplate()));
                });

        assertThat(table().stream().map(Row::route).distinct())
                .as("the routes in access.txt, which says how to add one")
                .containsExactlyInAnyOrderElementsOf(routes);
    }

    @TestFactory
    Stream<DynamicTest> eachRouteOpensForThoseItShouldAndNobodyElse() throws IOException {
        return table().stream()
                .map(row -> DynamicTest.dynamicTest(row.method + " " + row.path, () -> {
                    var admitted = new TreeSet<String>();
                    for (String role : Stream.concat(Stream.of("outsider"), PEOPLE.keySet().stream())
                            .toList()) {
                        if (admits(row, PEOPLE.get(role))) {
                            admitted.add(role);
                        }
                    }
                    assertThat(admitted)
                            .as(row.method + " " + row.path)
                            .containsExactlyInAnyOrderElementsOf(row.allowed.stream()
                                    .filter(role -> !role.isEmpty())
                                    .toList());
                }));
    }

    /** A person of null is not signed in. */
    private static boolean admits(Row row, Account person) throws Exception {
        String path = Pattern.compile("\\$([A-Z]+)")
                .matcher(row.path)
                .replaceAll(name -> VALUES.get(name.group(1)))
                .substring(1);
        String cookie = person == null ? "none=" : SERVER.cookie(person.username());
        if (row.method.equals("VIEW")) {
            return view(path, cookie).contains(row.sign);
        }
        if (row.method.equals("SOCKET")) {
            // Anything but a refusal counts, since news of who is there may come before the greeting.
            String first = firstMessage(
                    path + "&client=" + Tokens.random(12) + "&account=" + (person == null ? "none" : person.id()),
                    cookie);
            return !first.contains("\"SignedOut\"") && !first.contains("\"Ended\"");
        }
        var request = HttpRequest.newBuilder(SERVER.uri(path))
                .header("Cookie", cookie)
                .method(row.method, HttpRequest.BodyPublishers.ofByteArray(bodyFor(row)));
        if (person != null && path.startsWith("git/")) {
            request.header(
                    "Authorization",
                    "Basic "
                            + Base64.getEncoder()
                                    .encodeToString(
                                            ("x:" + SERVER.ide().gitTokens().create(person, "test")).getBytes(UTF_8)));
        }
        HttpResponse<String> answer = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        int success = row.sign.isEmpty() ? 200 : Integer.parseInt(row.sign);
        assertThat(answer.statusCode())
                .as(path + ": " + answer.body().lines().findFirst())
                .isIn(success, 302, 401, 403, 404);
        return answer.statusCode() == success;
    }

    private static byte[] bodyFor(Row row) throws IOException {
        if (row.method.equals("POST")) {
            var zip = new ByteArrayOutputStream();
            ProjectZip.write(SERVER.ide().sessions().files(new ProjectId(VALUES.get("COPY"))), zip);
            return zip.toByteArray();
        }
        return row.method.equals("PUT") ? Templates.all().getFirst().picture() : new byte[0];
    }

    /** All that a browser would be sent on going to a view. It asks as Vaadin's client does. */
    private static String view(String path, String cookie) throws IOException, InterruptedException {
        HttpResponse<String> start = HTTP.send(
                HttpRequest.newBuilder(SERVER.uri("?v-r=init&location=" + path + "&query="))
                        .header("Cookie", cookie)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        JsonNode page = JsonMapper.shared().readTree(start.body()).path("appConfig");
        String navigate =
                """
                {"csrfToken": "%s", "syncId": 0, "clientId": 0, "rpc": [{"type": "event", "node": 1, "event": "ui-navigate",
                 "data": {"route": "%s", "query": "", "appShellTitle": "", "historyState": {"idx": 0}, "trigger": ""}}]}
                """.formatted(page.path("uidl").path("Vaadin-Security-Key").asString(), path);
        return HTTP.send(
                        HttpRequest.newBuilder(SERVER.uri("?v-r=uidl&v-uiId="
                                        + page.path("v-uiId").asInt()))
                                .header(
                                        "Cookie",
                                        cookie + "; "
                                                + start.headers()
                                                        .firstValue("Set-Cookie")
                                                        .orElseThrow()
                                                        .replaceFirst(";.*", ""))
                                .header("Content-Type", "application/json")
                                .POST(HttpRequest.BodyPublishers.ofString(navigate))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }

    private static String firstMessage(String path, String cookie) throws Exception {
        var first = new CompletableFuture<String>();
        WebSocket socket = HTTP.newWebSocketBuilder()
                .header("Cookie", cookie)
                .buildAsync(socketAt(path), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                        first.complete(text.toString());
                        return null;
                    }
                })
                .join();
        try {
            return first.get(2, TimeUnit.MINUTES);
        } finally {
            socket.abort();
        }
    }

    private static URI socketAt(String path) {
        return URI.create(SERVER.uri(path).toString().replaceFirst("http", "ws"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"api/live", "VAADIN/push?v-r=push"})
    void anotherSitesPageOpensNoSocket(String path) {
        assertThatThrownBy(() -> HTTP.newWebSocketBuilder()
                        .header("Cookie", SERVER.cookie("admin"))
                        .header("Origin", "http://elsewhere.test")
                        .buildAsync(socketAt(path), new WebSocket.Listener() {})
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        java.net.http.WebSocketHandshakeException.class,
                        refused ->
                                assertThat(refused.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void aMonitorReadsMetricsWithItsToken() throws Exception {
        assertThat(HTTP.send(
                                HttpRequest.newBuilder(SERVER.uri("actuator/prometheus"))
                                        .header("Authorization", "Bearer " + METRICS_TOKEN)
                                        .build(),
                                HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("pitelier_checks_finished_total 1", "pitelier_classes 1", "jvm_memory_used_bytes");
    }

    @Test
    void guessingOnePasswordStopsThatNameAndNoOther() throws Exception {
        SERVER.account("guessed");
        for (int i = 0; i < Guesses.PER_NAME_AT_ADDRESS; i++) {
            assertThat(signIn("guessed", "wrong")).endsWith("login?error");
        }

        assertThat(signIn("guessed", TestServer.PASSWORD)).endsWith("login?wait");
        assertThat(signIn("admin", TestServer.PASSWORD)).doesNotContain("login");
    }

    private static String signIn(String name, String password) throws Exception {
        return HTTP.send(
                        HttpRequest.newBuilder(SERVER.uri("login"))
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .POST(HttpRequest.BodyPublishers.ofString(
                                        "username=" + name + "&password=" + URLEncoder.encode(password, UTF_8)))
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .headers()
                .firstValue("Location")
                .orElseThrow();
    }
}
