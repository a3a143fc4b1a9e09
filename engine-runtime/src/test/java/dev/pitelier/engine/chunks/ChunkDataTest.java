package dev.pitelier.engine.chunks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.tilemap.Chunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChunkDataTest {
    private static ChunkData random(Random random) {
        List<String> names = IntStream.range(0, 1 + random.nextInt(40))
                .mapToObj(i -> "tïle " + i)
                .toList();
        List<int[]> layers = new ArrayList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            int rarity = 1 + random.nextInt(30);
            layers.add(IntStream.range(0, ChunkData.CELLS)
                    .map(i -> random.nextInt(rarity) > 0
                            ? 0
                            : Chunk.cell(random.nextInt(names.size()), random.nextInt(8)))
                    .toArray());
        }
        return new ChunkData(
                names,
                layers,
                random.ints(ChunkData.CELLS, 0, 1 << (1 + random.nextInt(24))).toArray());
    }

    @Test
    void anyChunkComesBackAsItWasAndAnyDamageIsRefused() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            ChunkData chunk = random(random);
            byte[] bytes = chunk.toBytes();
            assertThat(ChunkData.of(bytes)).usingRecursiveComparison().isEqualTo(chunk);

            byte[] cut = Arrays.copyOf(bytes, random.nextInt(bytes.length));
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 + random.nextInt(255));
            assertThatThrownBy(() -> ChunkData.of(bytes)).isInstanceOf(FormatException.class);
            assertThatThrownBy(() -> ChunkData.of(cut)).isInstanceOf(FormatException.class);
        }
    }

    @Test
    void aCellThatNamesNoFrameIsDamage() {
        int[] cells = new int[ChunkData.CELLS];
        cells[7] = Chunk.cell(1, 0);
        byte[] bytes = new ChunkData(List.of("dirt"), List.of(cells), new int[ChunkData.CELLS]).toBytes();
        assertThatThrownBy(() -> ChunkData.of(bytes)).isInstanceOf(FormatException.class);
    }
}
