package dev.pitelier.ide.sharing;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.ExportNames;
import dev.pitelier.assets.export.NativeExport;
import dev.pitelier.assets.export.WebExport;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Builds downloads one at a time, in the order in which they were asked for. */
public final class Exports implements AutoCloseable {
    private static final int MAX_WAITING = 50;

    /** What a game can be downloaded as. */
    public enum Target {
        WEB,
        SINGLE_FILE,
        WINDOWS,
        MACOS,
        LINUX
    }

    /** How far a job is. The listener hears each on the queue's thread. */
    public sealed interface State {
        record Working(String step) implements State {}

        /** The file lasts until the job is closed. */
        record Done(Path file, String name, boolean needsJava) implements State {}

        record Failed(String reason) implements State {}
    }

    /** One download. Closing it cancels it at its next step, or deletes its file. */
    public final class Job implements AutoCloseable {
        private final Path folder = data.scratch().resolve("export-" + Tokens.random(16));
        private final Runnable work;
        private boolean closed;

        private Job(ProjectFiles files, Target target, Consumer<State> listener) {
            work = () -> run(files, target, listener);
        }

        @Override
        public synchronized void close() {
            closed = true;
            queue.remove(work);
            Disk.discard(folder);
        }

        private void run(ProjectFiles files, Target target, Consumer<State> listener) {
            try {
                Bundle bundle = player.export(files, target, step -> tell(listener, new State.Working(step)));
                tell(listener, new State.Working("Packing"));
                boolean single = target == Target.SINGLE_FILE;
                Path file = Files.createDirectories(folder).resolve("download");
                if (single) {
                    Files.write(file, bundle.files().get(WebExport.PAGE));
                } else {
                    bundle.zip(Files.newOutputStream(file));
                }
                String name = ExportNames.fileName(ProjectSettings.load(files))
                        + (single ? ".html" : "-" + target.name().toLowerCase(Locale.ROOT) + ".zip");
                tell(listener, new State.Done(file, name, bundle.files().containsKey(NativeExport.README)));
            } catch (CancellationException cancelled) {
                Disk.discard(folder);
            } catch (ProblemException broken) {
                listener.accept(new State.Failed(Refusal.of(broken).getMessage()));
            } catch (IOException | RuntimeException e) {
                LoggerFactory.getLogger(Exports.class).warn("An export failed", e);
                Disk.discard(folder);
                listener.accept(new State.Failed("The export failed. The server's log says why."));
            }
        }

        private void tell(Consumer<State> listener, State state) {
            synchronized (this) {
                if (closed) {
                    throw new CancellationException();
                }
            }
            listener.accept(state);
        }
    }

    private final DataFolder data;
    private final Player player;
    private final ThreadPoolExecutor queue = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING),
            Thread.ofPlatform().name("exports").daemon().factory());

    public Exports(DataFolder data, Player player) {
        this.data = data;
        this.player = player;
    }

    public Job start(ProjectFiles files, Target target, Consumer<State> listener) {
        Job job = new Job(files, target, listener);
        try {
            queue.execute(job.work);
        } catch (RejectedExecutionException full) {
            throw Refusal.tooLarge(
                    "The limit of " + MAX_WAITING + " exports are waiting already. Try again in a minute.");
        }
        return job;
    }

    @Override
    public void close() {
        queue.shutdownNow();
    }
}
