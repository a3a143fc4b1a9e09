package dev.pitelier.server.live;

import dev.pitelier.ide.background.Mailbox;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The sending side of one socket. Nobody waits for it: a browser that falls far behind is cut off, and catches up when it is back. */
final class Wire {
    /** Half of a surrogate pair can be typed, but not sent as UTF-8. */
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .annotationIntrospector(new RequiredValues())
            .build();

    private static final long MAX_WAITING_CHARACTERS = 64 << 20;

    private final WebSocketSession socket;
    private final Mailbox mailbox = new Mailbox();
    private final AtomicLong waiting = new AtomicLong();
    private volatile boolean overrun;

    Wire(WebSocketSession socket) {
        this.socket = socket;
    }

    void send(Outgoing message) {
        String json = JSON.writeValueAsString(message);
        if (overrun || waiting.get() > MAX_WAITING_CHARACTERS) {
            overrun = true;
            return;
        }
        waiting.addAndGet(json.length());
        mailbox.post(() -> {
            try {
                if (overrun) {
                    closeNow(CloseStatus.SESSION_NOT_RELIABLE);
                } else if (socket.isOpen()) {
                    socket.sendMessage(new TextMessage(json));
                }
            } catch (IOException | IllegalStateException lost) {
                closeNow(CloseStatus.SESSION_NOT_RELIABLE);
            } finally {
                waiting.addAndGet(-json.length());
            }
        });
    }

    /** Closes after what has been sent. */
    void close(CloseStatus status) {
        mailbox.post(() -> closeNow(status));
    }

    private void closeNow(CloseStatus status) {
        try {
            socket.close(status);
        } catch (IOException alreadyLost) {
            LoggerFactory.getLogger(Wire.class).debug("A socket was lost before it was closed", alreadyLost);
        }
    }
}
