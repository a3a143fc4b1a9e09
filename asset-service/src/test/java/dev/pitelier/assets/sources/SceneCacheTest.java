package dev.pitelier.assets.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneConversion;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.engine.pack.PackFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneCacheTest {
    private static final ResPath SCENE = ResPath.of("scenes/main.ptscn");

    private static String load(FolderFiles files) {
        var cache = new SceneCache(files);
        assertThat(cache.load(SCENE).scene())
                .isEqualTo(SceneDocument.load(files, SCENE).scene());
        return cache.statuses().get(SCENE);
    }

    private static List<Path> caches(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder.resolve("scenes/_cache"))) {
            return entries.filter(file -> file.toString().endsWith(".bin")).toList();
        }
    }

    @Test
    void theCacheIsRebuiltWhenTheSceneChangesOrItIsDamaged(@TempDir Path folder) throws IOException {
        FolderFiles files = Fixtures.onDisk(Fixtures.game(), folder);
        assertThat(List.of(load(files), load(files))).containsExactly("miss", "hit");
        files.writeText(SCENE, files.text(SCENE).replace("Hero\"\n", "Knight\"\n"));
        assertThat(load(files)).isEqualTo("miss");
        assertThat(caches(folder)).hasSize(1);
        Path cache = caches(folder).getFirst();
        Files.writeString(cache, Files.readString(cache, ISO_8859_1).replace("Knight", "Knaves"), ISO_8859_1);
        assertThat(List.of(load(files), load(files))).containsExactly("rebuilt (damaged)", "hit");
    }

    @Test
    void aLargeSceneMissesAfterOneLetterChanges(@TempDir Path folder) throws IOException {
        FolderFiles files = Fixtures.onDisk(Fixtures.game(), folder);
        files.writeText(SCENE, files.text(SCENE) + "# padding\n".repeat(200_000));
        assertThat(List.of(load(files), load(files))).containsExactly("miss", "hit");
        files.writeText(SCENE, files.text(SCENE).replace("Hero\"\n", "Zero\"\n"));
        assertThat(List.of(load(files), load(files))).containsExactly("miss", "hit");
        assertThat(caches(folder)).hasSize(1);
    }

    @Test
    void aCacheThatCannotBeWrittenDoesNoHarm(@TempDir Path folder) throws IOException {
        FolderFiles files = Fixtures.onDisk(Fixtures.registered(Fixtures.game()), folder);
        for (String place : List.of("_cache", "scenes/_cache")) Files.writeString(folder.resolve(place), "in the way");
        var cache = new SourceCache(files);
        assertThat(new Checker(cache).check(files).diagnostics()).isEmpty();
        cache.save();
    }

    @Test
    void aSecondRunFindsWhatTheFirstDidAndSeesAnEdit(@TempDir Path folder) throws IOException {
        FolderFiles files = Fixtures.onDisk(
                Fixtures.game()
                        .put("bad.py", "import nothing\n")
                        .put("bad.png", "?")
                        .put(
                                "rich.py",
                                "import pite, bad\nclass A(pite.Node):\n    n = pite.export(1, min=0)\n    s = pite.signal(int)\n    c = pite.child('C')\n"),
                folder);
        Supplier<List<Diagnostic>> run = () -> {
            var cache = new SourceCache(files);
            List<Diagnostic> found = new Checker(cache).check(files).diagnostics();
            cache.save();
            return found;
        };
        List<Diagnostic> first = run.get();
        var restored = new SourceCache(files);
        assertThat(restored.scripts.kept).hasSize(4);
        assertThat(restored.scripts.kept.get(ResPath.of("rich.py")).value())
                .isEqualTo(new SourceCache().read(files).script(ResPath.of("rich.py")));
        assertThat(run.get()).isEqualTo(first);
        Files.writeString(folder.resolve("_cache/facts.bin"), "damaged");
        assertThat(run.get()).isEqualTo(first);
        files.writeText(ResPath.of("nothing.py"), "");
        assertThat(run.get()).hasSize(first.size() - 1);
    }

    @Property(tries = 100, seed = "11")
    void aSceneComesBackFromItsBinaryForm(@ForAll long seed) {
        SceneDocument scene = new RandomScenes(seed).scene();
        Scene back = SceneConversion.toScene(
                PackFormat.readScene(PackFormat.writeScene(SceneConversion.toData(scene.scene()))));
        assertThat(RandomScenes.meaning(SceneDocument.known(scene.path(), "", back, List.of())))
                .isEqualTo(RandomScenes.meaning(scene));
    }
}
