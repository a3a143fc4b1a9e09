package dev.pitelier.ide.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.background.Mailbox;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.sharing.ShareLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpkeepTest {
    @Test
    void aLinkWhoseFilesCannotBeMovedStopsNeitherCheckpointsNorTheNextStart(@TempDir Path data) throws IOException {
        try (var test = new TestIde(data)) {
            ProjectId project = test.project();
            EditorSession ann = test.open(test.ann, project);
            ShareLink expired = ann.versions()
                    .share(
                            ann.versions().log(1).getFirst().id(),
                            ShareLink.Terms.DEFAULT.withExpiry(Optional.of(Instant.EPOCH)),
                            "");
            Files.createDirectories(test.data.published().resolve(expired.id()));
            TestIde.set(ann, "player", "rotation", "0.5");

            test.ide.sessions().sweep();

            assertThat(ann.versions().checkpoints()).hasSize(1);
        }
        try (var again = new TestIde(data)) {
            assertThat(again.ide.projects().list(again.ann)).hasSize(1);
        }
    }

    @Test
    void backgroundWorkGoesOnAfterATaskRanOutOfMemory() throws InterruptedException {
        var runs = new Semaphore(0);
        Runnable failing = () -> {
            runs.release();
            throw new OutOfMemoryError("As when a large project is built");
        };
        var debouncer = new Debouncer(Duration.ZERO, failing);
        var mailbox = new Mailbox();

        for (int round = 0; round < 2; round++) {
            debouncer.request();
            mailbox.post(failing);
            assertThat(runs.tryAcquire(2, 30, TimeUnit.SECONDS)).isTrue();
        }
    }
}
