package dev.pitelier.engine.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PackFormatTest {
    private static Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Arbitraries.of("", "a", "res://é/😀.png"),
                Arbitraries.integers()
                        .between(0, 0xffff)
                        .list()
                        .ofMaxSize(4)
                        .map(units -> units.stream()
                                .map(unit -> String.valueOf((char) (int) unit))
                                .collect(Collectors.joining())));
    }

    private static Arbitrary<Value> values() {
        Arbitrary<Double> numbers = Arbitraries.longs().map(Double::longBitsToDouble);
        Arbitrary<Value> plain = Arbitraries.oneOf(
                Arbitraries.of(true, false).map(Value.Bool::new),
                Arbitraries.longs().map(Value.Int::new),
                numbers.map(Value.Real::new),
                texts().map(Value.Text::new),
                Arbitraries.integers().map(Value.Color::new),
                Combinators.combine(numbers, numbers).as(Value.Vec::new));
        return Arbitraries.oneOf(plain, plain.list().ofMaxSize(3).map(Value.Items::new));
    }

    private static <T> Arbitrary<Map<String, T>> few(Arbitrary<T> items) {
        return Arbitraries.maps(texts(), items).ofMaxSize(3);
    }

    @Provide
    Arbitrary<Pack> packs() {
        Arbitrary<Bytes> bytes =
                Arbitraries.bytes().array(byte[].class).ofMaxSize(20).map(Bytes::of);
        Arbitrary<ScriptRef> scripts = Combinators.combine(texts(), texts()).as(ScriptRef::new);
        Arbitrary<ComponentData> components = Combinators.combine(scripts, Arbitraries.of(true, false), few(values()))
                .as(ComponentData::new);
        Arbitrary<NodeData> nodes = Combinators.combine(
                        texts(),
                        texts(),
                        texts(),
                        texts().injectNull(0.3),
                        few(values()),
                        scripts.injectNull(0.3),
                        components.list().ofMaxSize(2))
                .as(NodeData::new);
        Arbitrary<InstanceData> instances = Combinators.combine(
                        texts(), texts().injectNull(0.3), texts(), texts().injectNull(0.3), few(values()))
                .as(InstanceData::new);
        Arbitrary<SceneData> scenes = Combinators.combine(
                        texts(), nodes.list().ofMaxSize(3), instances.list().ofMaxSize(2))
                .as(SceneData::new);
        return Combinators.combine(
                        few(scenes),
                        few(bytes),
                        few(values()),
                        few(texts().list().ofMaxSize(2)),
                        Arbitraries.integers())
                .as((sceneMap, files, options, actions, number) -> {
                    Pack.Builder pack = Pack.builder()
                            .settings(new Settings(
                                    "game", "main", number, 720, 1, Map.of("worth", PropertyType.INT), options))
                            .inputMap(new InputMap(actions))
                            .plugins(List.of(plugin(options)));
                    sceneMap.forEach((path, scene) -> pack.scene("scene " + path, scene));
                    files.forEach((path, content) -> pack.module("module " + path, content)
                            .image("image " + path, new ImageData(number, 2, content))
                            .sound("sound " + path, new SoundData("wav", 0.5, content))
                            .font("font " + path, content)
                            .file("file " + path, content)
                            .atlas(
                                    "atlas " + path,
                                    new AtlasData(
                                            path,
                                            Map.of(path, new AtlasData.Frame(number, 1, 2, 3)),
                                            Map.of("run", new AtlasData.Animation(List.of(path), 12, true))))
                            .tileMap("map " + path, tileMap(path, number)));
                    return pack.build();
                });
    }

    private static PluginData plugin(Map<String, Value> defaults) {
        List<PluginData.PropertyData> props = defaults.entrySet().stream()
                .map(entry -> new PluginData.PropertyData(
                        entry.getKey(), PropertyType.TEXT, entry.getValue(), "", Hint.IMAGE, List.of("a"), true))
                .toList();
        ScriptRef script = new ScriptRef("plugin.py", "Door");
        return new PluginData(
                "doors",
                null,
                Map.of("bell", script),
                List.of(new PluginData.TypeData(
                        "Door", "Node2D", "", script, props, Map.of("opened", List.of("int")))));
    }

    private static TileMapData tileMap(String frame, int column) {
        TileCells cells = new TileCells(new int[] {column, -5, 0, 3, -column, 7, 0, 0});
        var layer = new TileMapData.Layer("ground", true, false, column, -1, null, cells, new Value.Vec(1, 2), -1);
        return new TileMapData(
                "a.ptatlas",
                16,
                8,
                List.of(frame),
                List.of(layer),
                Map.of(frame, List.of(List.of(new Value.Vec(0, 1)))),
                List.of(frame));
    }

    @Property(tries = 100, seed = "1")
    void aPackReadsBackAsItWasWritten(@ForAll("packs") Pack pack) {
        byte[] bytes = PackFormat.write(pack);

        assertThat(PackFormat.read(bytes)).isEqualTo(pack);
        assertThat(PackFormat.write(PackFormat.read(bytes))).isEqualTo(bytes);
    }

    @Property(tries = 50, seed = "2")
    void aStoredPatchTurnsOnePackIntoAnother(@ForAll("packs") Pack older, @ForAll("packs") Pack newer) {
        assertThat(older.with(PackFormat.read(PackFormat.write(newer.since(older)))))
                .isEqualTo(newer);
        assertThat(newer.since(newer).isEmpty()).isTrue();
    }

    @Property(tries = 100, seed = "3")
    void aFlippedBitOrAMissingEndIsRefused(@ForAll("packs") Pack pack, @ForAll int choice) {
        byte[] bytes = PackFormat.write(pack);
        int at = Math.floorMod(choice, bytes.length);
        byte[] flipped = bytes.clone();
        flipped[at] ^= (byte) (1 << (choice & 7));

        assertThatThrownBy(() -> PackFormat.read(flipped))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("game pack");
        assertThatThrownBy(() -> PackFormat.read(Arrays.copyOf(bytes, at))).isInstanceOf(FormatException.class);
    }

    @Property(tries = 300, seed = "4")
    void nonsenseWithAGoodChecksumNeverCrashesTheReader(@ForAll long seed) {
        Random random = new Random(seed);
        BinaryWriter out = new BinaryWriter("PTLRPACK", PackFormat.VERSION);
        random.ints(60, 0, 4).forEach(count -> out.count(random.nextInt(20) == 0 ? random.nextInt() : count));

        try {
            assertThat(PackFormat.read(out.toBytes())).isNotNull();
        } catch (FormatException refusal) {
            assertThat(refusal).hasMessageContaining("damaged");
        }
    }

    @Test
    void aNewerPackSaysToUpdate() {
        byte[] newer = new BinaryWriter("PTLRPACK", PackFormat.VERSION + 1).toBytes();

        assertThatThrownBy(() -> PackFormat.read(newer))
                .hasMessageContainingAll("has version " + (PackFormat.VERSION + 1), "Update Pitelier");
    }

    @Test
    void aWebPageInPlaceOfAPackIsNamedAsNoPack() {
        assertThatThrownBy(() -> PackFormat.read("<!doctype html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessage("This is not a Pitelier game pack.");
    }
}
