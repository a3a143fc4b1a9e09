package dev.pitelier.ide.classroom.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.ProjectId;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class CheckQueueTest {
    @Test
    void classesTakeTurnsAndACopyWaitsOnce() throws InterruptedException {
        var order = new CopyOnWriteArrayList<String>();
        var started = new CountDownLatch(1);
        var gate = new CountDownLatch(1);
        try (var queue = new CheckQueue(1)) {
            queue.add(new ClassId("z"), new ProjectId("z1"), () -> {
                started.countDown();
                gate.await();
                throw new IOException("A failed run stops no other");
            });
            started.await();
            for (String copy : List.of("a1", "a1", "a2", "a3", "a1", "b1", "b2")) {
                queue.add(new ClassId(copy.substring(0, 1)), new ProjectId(copy), () -> order.add(copy));
            }
            queue.add(new ClassId("y"), new ProjectId("y1"), () -> {
                throw new StackOverflowError("Nor does one that exhausts the JVM");
            });
            gate.countDown();
            await().atMost(Duration.ofMinutes(1)).until(() -> queue.load().finished() == 7);
        }
        assertThat(order).containsExactly("a1", "b1", "a2", "b2", "a3");
    }
}
