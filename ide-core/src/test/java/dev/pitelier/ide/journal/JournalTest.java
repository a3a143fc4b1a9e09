package dev.pitelier.ide.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.text.Splice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void theStoredSampleOfVersionOneStillOpens(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("journal");
        try (InputStream sample = JournalTest.class.getResourceAsStream("version-1.bin")) {
            Files.copy(sample, file);
        }
        var entries = new ArrayList<Entry>();

        new Journal(file, entries::add).close();

        List<Splice> typed = List.of(new Splice(4, 5, "2"));
        List<Effect> made = List.of(
                new Effect.Text("a.py", "one", "x = 1\r\n"),
                new Effect.Put("a.png", "two", "kept"),
                new Effect.Delete("b.py"),
                new Effect.Folder("art", true));
        var heard = new Revision("one", 5, 6, 6, 7, 8, "tab", typed);
        assertThat(entries)
                .containsExactly(
                        new Entry.Checkpoint(
                                4, Map.of("b.py", "moved"), Map.of("ann/tab", 1L), List.of("ann"), List.of()),
                        new Entry.Step(5, "ann", "tab", 2, made, List.of()),
                        new Entry.Step(6, "ann", "tab", 3, List.of(new Effect.Splices("a.py", typed)), List.of(heard)));
    }
}
