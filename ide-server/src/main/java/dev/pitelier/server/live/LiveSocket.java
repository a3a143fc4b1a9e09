package dev.pitelier.server.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.server.code.Languages;
import dev.pitelier.server.security.SignInCookies;
import dev.pitelier.server.settings.ServerSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.websocket.Session;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.server.HandshakeInterceptor;

/** Accepts sockets at {@code /api/live}, puts their messages together, and holds each to its limits. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
class LiveSocket extends TextWebSocketHandler implements WebSocketConfigurer, HandshakeInterceptor {
    /** A whole script, with room for JSON's escapes. */
    static final int MAX_MESSAGE_CHARACTERS = 8 << 20;

    private static final Pattern CLIENT = Pattern.compile("[a-z0-9]{8,40}");
    private static final Duration SIGN_IN_CHECK = Duration.ofSeconds(1);

    /** Browsers ping every few seconds, but only once a minute from a hidden tab. */
    private static final Duration SILENCE = Duration.ofMinutes(3);

    private static final String LINE = Line.class.getName();

    /** One socket's state. The container calls for a socket on one thread at a time. */
    private static final class Line {
        final Map<String, String> query;
        final Supplier<Optional<Account>> account;
        final Allowance allowance;
        StringBuilder parts = new StringBuilder();
        long signInChecked = System.nanoTime();

        @Nullable
        Wire wire;

        @Nullable
        Connection connection;

        Line(Map<String, String> query, Supplier<Optional<Account>> account, Allowance allowance) {
            this.query = query;
            this.account = account;
            this.allowance = allowance;
        }

        /** The page names its account, so that an outbox is never sent as whoever signed in next. */
        Optional<Account> signedIn() {
            return account.get().filter(found -> found.id().value().equals(query.get("account")));
        }

        void end(@Nullable Outgoing last, CloseStatus status) {
            if (last != null) {
                requireNonNull(wire).send(last);
            }
            requireNonNull(wire).close(status);
            if (connection != null) {
                connection.close();
                connection = null;
            }
        }
    }

    private final Sessions sessions;
    private final SignInCookies cookies;
    private final Parcels parcels;
    private final Languages languages;
    private final int messagesPerSecond;

    LiveSocket(
            Sessions sessions, SignInCookies cookies, Parcels parcels, Languages languages, ServerSettings settings) {
        this.sessions = sessions;
        this.cookies = cookies;
        this.parcels = parcels;
        this.languages = languages;
        messagesPerSecond = settings.limits().messagesPerSecond();
    }

    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        // The security filters have checked the origin, in a way that also holds behind a TLS proxy.
        registry.addHandler(this, "/api/live").addInterceptors(this).setAllowedOriginPatterns("*");
    }

    @Override
    public boolean beforeHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            Map<String, Object> attributes) {
        HttpServletRequest servlet = ((ServletServerHttpRequest) request).getServletRequest();
        var query = new HashMap<String, String>();
        servlet.getParameterMap().forEach((name, values) -> query.put(name, values[0]));
        attributes.put(LINE, new Line(query, cookies.watch(servlet), new Allowance(messagesPerSecond)));
        return true;
    }

    @Override
    public void afterHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            @Nullable Exception failure) {}

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        Line line = line(socket);
        var wire = new Wire(socket);
        line.wire = wire;
        requireNonNull(((NativeWebSocketSession) socket).getNativeSession(Session.class))
                .setMaxIdleTimeout(SILENCE.toMillis());
        Optional<Account> account = line.signedIn();
        if (account.isEmpty()) {
            line.end(new Outgoing.SignedOut(), CloseStatus.NORMAL);
            return;
        }
        try {
            String client = line.query.getOrDefault("client", "");
            if (!CLIENT.matcher(client).matches()) {
                throw Refusal.invalid("A client's name has 8 to 40 lower-case letters and digits.");
            }
            var project = new ProjectId(line.query.getOrDefault("project", ""));
            String branch = line.query.getOrDefault("branch", Repositories.MAIN_BRANCH);
            boolean present = !line.query.containsKey("courier");
            EditorSession session = present
                    ? sessions.open(account.get(), project, branch)
                    : sessions.visit(account.get(), project, branch);
            line.connection = new Connection(session, client, wire, parcels, languages);
            line.connection.start(present);
        } catch (Refusal refusal) {
            line.end(
                    refusal.reason() == Refusal.Reason.NOT_SAVED ? null : new Outgoing.Ended(refusal.getMessage()),
                    CloseStatus.NORMAL);
        }
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        Line line = line(socket);
        Connection connection = line.connection;
        if (connection == null) {
            return;
        }
        if (line.parts.append(message.getPayload()).length() > MAX_MESSAGE_CHARACTERS) {
            line.end(null, CloseStatus.TOO_BIG_TO_PROCESS);
        } else if (message.isLast()) {
            String json = line.parts.toString();
            line.parts = new StringBuilder();
            if (!line.allowance.take()) {
                line.end(null, CloseStatus.SERVICE_OVERLOAD);
            } else if (isSignedIn(line)) {
                connection.receive(json);
            } else {
                line.end(new Outgoing.SignedOut(), CloseStatus.NORMAL);
            }
        }
    }

    private static boolean isSignedIn(Line line) {
        if (System.nanoTime() - line.signInChecked < SIGN_IN_CHECK.toNanos()) {
            return true;
        }
        line.signInChecked = System.nanoTime();
        try {
            return line.signedIn().isPresent();
        } catch (DataAccessException e) {
            // Edits do not need the database, so its trouble must not stop someone who was signed in a moment ago.
            line.signInChecked = System.nanoTime() + SILENCE.toNanos();
            return true;
        }
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        Connection connection = line(socket).connection;
        if (connection != null) {
            connection.close();
        }
    }

    private static Line line(WebSocketSession socket) {
        return (Line) requireNonNull(socket.getAttributes().get(LINE));
    }
}
