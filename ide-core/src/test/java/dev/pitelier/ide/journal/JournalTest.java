package dev.pitelier.ide.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.ide.storage.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class JournalTest {
    @Property(seed = "1", tries = 60)
    void aJournalCutOrDamagedAnywhereGivesTheWholeEntriesBefore(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Path folder = Files.createTempDirectory("journal-");
        Path file = folder.resolve("journal");
        var written = new ArrayList<Entry>();
        var ends = new ArrayList<Long>();
        try (var journal = new Journal(file, entry -> {})) {
            ends.add(journal.size());
            for (int i = 1; i <= 4; i++) {
                written.add(new Entry.Step(
                        i,
                        "ann",
                        "tab",
                        i,
                        List.of(new Effect.Text("a.py", "id", "é\ud83c\r\n" + random.nextLong())),
                        List.of()));
                journal.append(List.of(written.getLast()));
                ends.add(journal.size());
            }
        }
        byte[] bytes = Files.readAllBytes(file);
        int place = random.nextInt(ends.getFirst().intValue(), bytes.length);
        bytes[place] ^= 0x40;
        Files.write(file, random.nextBoolean() ? bytes : Arrays.copyOf(bytes, place));
        var expected = new ArrayList<>(written.subList(
                0, (int) ends.stream().filter(end -> end <= place).count() - 1));

        var replayed = new ArrayList<Entry>();
        try (var journal = new Journal(file, replayed::add)) {
            assertThat(replayed).isEqualTo(expected);
            journal.append(List.of(written.getLast()));
        }

        replayed.clear();
        expected.add(written.getLast());
        new Journal(file, replayed::add).close();
        assertThat(replayed).isEqualTo(expected);
        Disk.deleteTree(folder);
    }
}
