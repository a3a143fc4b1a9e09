package dev.pitelier.ide.upkeep;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * Carries errands to a running server as files in its scratch folder. So the right to run one is the right to write to the
 * data folder, and no route or secret is needed.
 */
public final class Errands implements AutoCloseable {
    private static final Duration LOOK_EVERY = Duration.ofMillis(300);
    private static final String ASKED = ".errand";
    private static final String DONE = ".done";
    private static final JsonMapper JSON = JsonMapper.shared();

    /** Takes an errand's answer, while the files that it names are still there. */
    public interface Receiver {
        void accept(String answer, Path scratch) throws IOException;
    }

    private record Answer(boolean done, String text) {}

    private final Ide ide;
    private final DataFolder data;
    private final ScheduledExecutorService runner = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("errands").daemon().factory());

    /** Serves errands until closed. */
    public Errands(Ide ide, DataFolder data) {
        this.ide = ide;
        this.data = data;
        var unused = runner.scheduleWithFixedDelay(this::look, 0, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void look() {
        try (DirectoryStream<Path> requests = Files.newDirectoryStream(data.scratch(), "*" + ASKED)) {
            for (Path request : requests) {
                AtomicFiles.write(Path.of(request + DONE), JSON.writeValueAsBytes(answer(request)));
                Files.deleteIfExists(request);
            }
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger(Errands.class).warn("An errand of the command line failed: {}", e.toString());
        }
    }

    private Answer answer(Path request) {
        try {
            Errand errand = JSON.readValue(Files.readAllBytes(request), Errand.class);
            return new Answer(true, errand.run(data, ide.database(), ide.accounts(), ide.sessions()::whileStill));
        } catch (IOException | RuntimeException e) {
            return new Answer(
                    false, e instanceof Refusal refusal ? refusal.getMessage() : "The server could not do that: " + e);
        }
    }

    /** Runs an errand here, or has the server do so if one is running. */
    public static void run(Path folder, Errand errand, Receiver receiver) throws IOException, InterruptedException {
        DataFolder.requireExisting(folder);
        if (DataFolder.isInUse(folder)) {
            receiver.accept(ask(folder, errand), DataFolder.scratchIn(folder));
            return;
        }
        try (var data = DataFolder.open(folder);
                var database = new Database(data)) {
            receiver.accept(
                    errand.run(data, database, new Accounts(database), (project, job) -> {
                        try {
                            job.run();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }),
                    data.scratch());
        }
    }

    private static String ask(Path folder, Errand errand) throws IOException, InterruptedException {
        Path request = DataFolder.scratchIn(folder).resolve(Tokens.random(16) + ASKED);
        Path done = Path.of(request + DONE);
        AtomicFiles.write(request, JSON.writeValueAsBytes(errand));
        while (!Files.exists(done)) {
            if ((!DataFolder.isInUse(folder) || !Files.exists(request)) && !Files.exists(done)) {
                throw Refusal.invalid("The server stopped before it had finished. Try again.");
            }
            Thread.sleep(LOOK_EVERY);
        }
        Answer answer = JSON.readValue(Files.readAllBytes(done), Answer.class);
        Files.delete(done);
        if (!answer.done) {
            throw Refusal.invalid(answer.text);
        }
        return answer.text;
    }

    /** Waits for an errand under way. */
    @Override
    public void close() {
        runner.close();
    }
}
