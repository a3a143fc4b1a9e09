package dev.pitelier.cli.run;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.pack.Pack;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Hot reload from disk. It looks at the files' sizes and times a few times a second, which works alike on every system
 * and on network drives. A file that does not build is reported, and its last good version goes on running.
 */
final class FolderWatcher implements AutoCloseable {
    private static final int PAUSE_MILLIS = 200;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("hot reload").daemon().factory());
    private final PackBuilder builder = PackBuilder.forPreview();
    private final Terminal terminal;
    private final FolderFiles files;
    private Map<ResPath, String> stamps;
    private Build build;

    FolderWatcher(Terminal terminal, FolderFiles files) {
        this.terminal = terminal;
        this.files = files;
        stamps = stamps();
        build = builder.build(files);
    }

    /** The first build, until watching starts. */
    Build build() {
        return build;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void watch(Consumer<Pack> patches) {
        timer.scheduleWithFixedDelay(() -> look(patches), PAUSE_MILLIS, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void look(Consumer<Pack> patches) {
        Build newer;
        try {
            Map<ResPath, String> now = stamps();
            if (now.equals(stamps)) {
                return;
            }
            newer = builder.build(files);
            stamps = now;
        } catch (ProblemException | UncheckedIOException halfSaved) {
            // An editor is replacing a file. The next look finds it whole.
            return;
        }
        newer.problems().stream()
                .filter(problem -> !build.problems().contains(problem))
                .forEach(new DiagnosticPrinter(terminal, files)::print);
        Pack patch = newer.pack().since(build.pack());
        build = newer;
        if (!patch.isEmpty()) {
            terminal.remark("Reloaded " + patch.paths().stream().sorted().collect(Collectors.joining(", ")));
            patches.accept(patch);
        }
    }

    private Map<ResPath, String> stamps() {
        return files.list().stream().collect(Collectors.toMap(path -> path, files::stamp));
    }
}
