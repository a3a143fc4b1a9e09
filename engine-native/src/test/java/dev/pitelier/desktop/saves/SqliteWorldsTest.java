package dev.pitelier.desktop.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.chunks.MemoryWorlds;
import dev.pitelier.engine.chunks.WorldStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteWorldsTest {
    private static final WorldStore.Key HOME = new WorldStore.Key("wörld'; --/0", 0, -62_500);
    private static final WorldStore.Key OTHER = new WorldStore.Key("other/0", 0, -62_500);
    private static final byte[] DIRT = "dirt ".repeat(200).getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path home;

    private Path folder;

    @BeforeEach
    void chooseAnAwkwardFolder() {
        folder = home.resolve("my gämes? #1 100%");
    }

    private static byte[] read(WorldStore store, WorldStore.Key key) {
        WorldStore.Reading reading = store.read(key);
        await().pollDelay(Duration.ZERO).until(reading::isDone);
        return reading.bytes();
    }

    private static String failureOf(WorldStore store) {
        return await().until(store::takeFailure, Objects::nonNull);
    }

    private void store(WorldStore.Key key) {
        try (WorldStore store = new SqliteWorlds(folder)) {
            store.write(Map.of(key, DIRT));
        }
    }

    private Object sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + folder.resolve(SqliteWorlds.FILE).toUri());
                Statement query = connection.createStatement()) {
            ResultSet found = query.execute(statement) ? query.getResultSet() : null;
            return found != null && found.next() ? found.getObject(1) : null;
        }
    }

    @Test
    void readingMakesNoFileAndWritingKeepsZlibStreamsInWalMode() throws Exception {
        try (WorldStore store = new SqliteWorlds(folder)) {
            assertThat(read(store, HOME)).isNull();
            assertThat(folder).doesNotExist();
            store.write(Map.of(HOME, DIRT));
            assertThat(read(store, HOME)).isEqualTo(DIRT);
        }
        assertThat(sql("PRAGMA journal_mode")).isEqualTo("wal");
        byte[] stored = (byte[]) sql("SELECT data FROM chunks");
        assertThat(stored).hasSizeLessThan(50);
        assertThat(new InflaterInputStream(new ByteArrayInputStream(stored))).hasBinaryContent(DIRT);
        try (WorldStore store = new SqliteWorlds(folder);
                WorldStore otherGame = new SqliteWorlds(home.resolve("other"))) {
            assertThat(read(store, HOME)).isEqualTo(DIRT);
            assertThat(read(store, OTHER)).isNull();
            assertThat(read(otherGame, HOME)).isNull();
        }
    }

    @Test
    void aReadAlwaysSeesTheLastWriteOrErasure() {
        Random random = new Random(1);
        WorldStore expected = new MemoryWorlds();
        List<WorldStore.Key> keys = List.of(HOME, OTHER, new WorldStore.Key(HOME.world(), 1, 1));
        for (int session = 0; session < 4; session++) {
            try (WorldStore store = new SqliteWorlds(folder)) {
                for (int step = 0; step < 100; step++) {
                    WorldStore.Key key = keys.get(random.nextInt(keys.size()));
                    WorldStore.Reading reading = store.read(key);
                    while (!reading.isDone()) {
                        Thread.onSpinWait();
                    }
                    assertThat(reading.bytes()).isEqualTo(expected.read(key).bytes());
                    Map<WorldStore.Key, byte[]> written = Map.of(key, new byte[] {(byte) step});
                    Consumer<WorldStore> change =
                            random.nextInt(5) == 0 ? each -> each.erase(key.world()) : each -> each.write(written);
                    List.of(store, expected).forEach(change);
                }
            }
        }
    }

    @Test
    void aDamagedChunkIsGivenAsItIsAndKeptWhenSetAside() throws SQLException {
        store(HOME);
        sql("UPDATE chunks SET data = x'010203'");
        try (WorldStore store = new SqliteWorlds(folder)) {
            assertThat(read(store, HOME)).containsExactly(1, 2, 3);
            store.setAside(HOME);
        }
        assertThat(sql("SELECT count(*) FROM chunks")).isEqualTo(0);
        assertThat((byte[]) sql("SELECT data FROM damaged")).containsExactly(1, 2, 3);
    }

    @Test
    void aRefusedWriteIsReportedAndStoredWithTheNext() throws IOException {
        Files.writeString(folder, "A file stands where the folder should be.");
        try (WorldStore store = new SqliteWorlds(folder)) {
            store.write(Map.of(HOME, DIRT));
            assertThat(failureOf(store)).contains("cannot be used");
            assertThat(read(store, HOME)).isEqualTo(DIRT);
            Files.delete(folder);
            store.write(Map.of(OTHER, DIRT));
        }
        try (WorldStore store = new SqliteWorlds(folder)) {
            assertThat(read(store, HOME)).isEqualTo(DIRT);
        }
    }

    @Test
    void aFileThatIsDamagedOrNewerIsReportedAndLeftAlone() throws Exception {
        store(HOME);
        sql("PRAGMA user_version = 2");
        Path file = folder.resolve(SqliteWorlds.FILE);
        for (String reason : List.of("newer release", "damaged")) {
            byte[] before = Files.readAllBytes(file);
            try (WorldStore store = new SqliteWorlds(folder)) {
                assertThat(read(store, HOME)).isNull();
                assertThat(failureOf(store)).contains(reason);
                store.write(Map.of(HOME, new byte[] {1}));
            }
            assertThat(file).hasBinaryContent(before);
            Files.write(file, DIRT);
        }
    }

    @Test
    void aDatabaseFromTheFirstReleaseStillOpens() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("version-1.sqlite")) {
            Files.copy(sample, Files.createDirectories(folder).resolve(SqliteWorlds.FILE));
        }
        try (WorldStore store = new SqliteWorlds(folder)) {
            assertThat(ChunkData.of(read(store, new WorldStore.Key("world/0", 0, 0)))
                            .names())
                    .contains("brick");
        }
    }
}
