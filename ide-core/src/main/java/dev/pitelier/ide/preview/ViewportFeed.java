package dev.pitelier.ide.preview;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The scene editor's engine, which takes everyone's changes at once. It runs no scripts, so typing does not reach it. */
public final class ViewportFeed implements Feed {
    private final EditorSession session;
    private final Previews previews;
    private final Listener listener;
    private final Runnable stopListening;
    private @Nullable Pack sent;

    public ViewportFeed(EditorSession session, Listener listener) {
        this.session = session;
        this.listener = listener;
        previews = Previews.of(session);
        var refreshes = new Debouncer(Duration.ZERO, this::refresh);
        stopListening = session.listen(event -> {
            if (event instanceof ProjectEvent.Changed(Change change)
                    && !(change.typed() && change.paths().stream().allMatch(path -> path.kind() == FileKind.SCRIPT))) {
                refreshes.request();
            }
        });
        refreshes.request();
    }

    private synchronized void refresh() {
        long revision = session.files().revision();
        Pack latest = previews.latest().pack();
        Pack news = sent == null ? latest : latest.since(sent);
        if (sent == null || !Patches.isEmpty(news)) {
            listener.pack(PackFormat.write(news), sent == null, revision);
        }
        sent = latest;
    }

    @Override
    public void close() {
        stopListening.run();
    }
}
