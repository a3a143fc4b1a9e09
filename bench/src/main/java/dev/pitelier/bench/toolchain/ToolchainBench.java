package dev.pitelier.bench.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.sources.SceneCache;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.bench.measure.Ratio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;

/** {@code bench/toolchain [check] [cache] [growth]}. The system property {@code pitelier.command} names another launcher than the checkout's. */
public final class ToolchainBench {
    private static final int ROUNDS = 5;

    private ToolchainBench() {}

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory("pitelier-toolchain");
        try {
            List<String> parts = List.of(arguments.length > 0 ? arguments : new String[] {"check", "cache", "growth"});
            if (parts.contains("check")) warmCheck(SampleProject.write(scratch.resolve("usual"), 200, 300, 2_000));
            if (parts.contains("cache")) sceneCache(new FolderFiles(scratch));
            // Ten times the usual project is past the limit of 20,000 files, so growth is measured up to just below
            // that.
            if (parts.contains("growth"))
                growth(
                        SampleProject.write(scratch.resolve("large"), 1_590, 2_380, 15_900),
                        SampleProject.write(scratch.resolve("small"), 159, 238, 1_590));
        } finally {
            FileUtils.delete(scratch.toFile(), FileUtils.RECURSIVE);
        }
    }

    private static void warmCheck(FolderFiles project) {
        check(project);
        Ratio.of(ROUNDS, () -> check(project), () -> 3 * run("--version") + 1_000)
                .printAtMost("Warm check / (3 x --version + 1 s)", "ms", 1);
        Ratio.of(ROUNDS, () -> checkAfterAnEdit(project), () -> 3 * run("--version") + 1_000)
                .printAtMost("Warm check after an edit / (3 x --version + 1 s)", "ms", 1);
    }

    private static void growth(FolderFiles large, FolderFiles small) {
        Ratio.of(1, () -> check(large), () -> check(small))
                .printAtMost("First check: 19,870 files / 1,987 files", "ms", 12);
        Ratio.of(3, () -> checkAfterAnEdit(large), () -> checkAfterAnEdit(small))
                .printAtMost("Warm check: 19,870 files / 1,987 files", "ms", 12);
        rebuild(large, small);
    }

    private static double checkAfterAnEdit(FolderFiles project) {
        editScript(project);
        return check(project);
    }

    private static void editScript(FolderFiles project) {
        project.writeText(
                SampleProject.script(0),
                project.text(SampleProject.script(0))
                        .replaceFirst("self\\.age = \\d+", "self.age = " + System.nanoTime()));
    }

    private static double check(FolderFiles project) {
        return run("check", "--strict", project.root().toString());
    }

    private static double run(String... arguments) {
        String launcher = System.getProperty("pitelier.command", System.getProperty("pitelier.root") + "/pitelier");
        try {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(Stream.concat(Stream.of(launcher), Stream.of(arguments))
                            .toList())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) throw new IllegalStateException(output);
            return (System.nanoTime() - start) / 1e6;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void sceneCache(FolderFiles project) {
        var path = new ResPath("scenes/huge.ptscn");
        project.writeText(path, SampleProject.scene(20_000, 0, 300, 2_000));
        Runnable parse = () -> SceneDocument.load(project, path);
        Runnable cached = () -> new SceneCache(project).load(path);
        Ratio.of(10, () -> time(parse), () -> time(cached));
        Ratio.of(11, () -> time(parse), () -> time(cached))
                .printAtLeast("A scene of 20,000 nodes: from TOML / from the cache", "ms", 10);
    }

    private static void rebuild(FolderFiles large, FolderFiles small) {
        Map<FolderFiles, PackBuilder> builders = Map.of(
                large,
                PackBuilder.forPreview(new SourceCache(large)),
                small,
                PackBuilder.forPreview(new SourceCache(small)));
        builders.forEach((project, builder) -> builder.build(project));
        Function<FolderFiles, Double> patch = project -> {
            editScript(project);
            return time(() -> {
                if (requireNonNull(builders.get(project))
                                .update(project, Set.of(SampleProject.script(0)))
                                .pack()
                                .modules()
                                .size()
                        != 1) throw new IllegalStateException("The edit is not in the patch");
            });
        };
        Ratio.of(41, () -> patch.apply(large), () -> patch.apply(small))
                .printAtMost("Patch after one script edit: 19,870 files / 1,987 files", "ms", 1.2);
    }

    private static double time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
