package dev.pitelier.assets.check;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Drift;
import dev.pitelier.assets.references.References;
import dev.pitelier.assets.references.Usage;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a project. Keep one for each working copy: it reads again only the files that have changed. */
public final class Checker {
    private final SourceCache cache;

    public Checker() {
        this(new SourceCache());
    }

    public Checker(SourceCache cache) {
        this.cache = cache;
    }

    /** Never throws for what is in the files. */
    public synchronized Report check(ProjectFiles files) {
        return check(files, stage -> {});
    }

    /** @param progress hears a few words as each part begins */
    public synchronized Report check(ProjectFiles files, Consumer<String> progress) {
        Sources sources;
        try {
            sources = cache.read(files);
        } catch (ProblemException unlisted) {
            return new Report(unlisted.diagnostics(), 0, 0, 0);
        }
        var findings = new Findings();
        progress.accept("Reading " + sources.all().size() + " files");
        Drift drift = findings.optional(() -> Drift.of(sources, cache)).orElse(null);
        var usage = new Usage(sources);
        progress.accept("Checking scenes and scripts");
        FrameUse frames = checkFiles(sources, sources.all(), drift, findings);
        var project = new ProjectChecks(sources, usage, findings);
        project.checkFiles();
        if (drift != null) project.checkManifest(drift);
        // What a broken file would have used is unknown.
        if (findings.list().stream().noneMatch(Diagnostic::isError)) {
            project.checkUnreferenced();
            frames.reportUnused();
        }
        cache.sceneCache().ifPresent(scenes -> findings.addAll(scenes.troubles()));
        return new Report(
                findings.list(),
                sources.list(FileKind.SCENE).size(),
                (int) sources.list(FileKind.SCRIPT).stream()
                        .filter(Registry::covers)
                        .count(),
                (int) sources.all().stream()
                        .filter(path -> Registry.covers(path) && !path.kind().isText())
                        .count());
    }

    /** The errors in the settings and in some of the files. */
    public static List<Diagnostic> errorsIn(Sources sources, SortedSet<ResPath> paths) {
        var findings = new Findings();
        checkFiles(sources, paths, null, findings);
        return findings.list().stream().filter(Diagnostic::isError).toList();
    }

    private static FrameUse checkFiles(
            Sources sources, SortedSet<ResPath> paths, @Nullable Drift drift, Findings findings) {
        InputMapFile input = InputMapFile.load(sources.files());
        Stream.of(sources.catalog().problems(), input.problems(), sources.wheelProblems())
                .forEach(findings::addAll);
        var frames = new FrameUse(sources, findings);
        var scripts = new ScriptChecks(sources, input, findings);
        var scenes = new SceneChecks(sources, frames, scripts, findings);
        var references = new ReferenceChecks(sources, drift, findings);
        for (ResPath path : paths) {
            if (path.isVendored() || isInIdlePlugin(sources, path)) continue;
            findings.attempt(() -> {
                switch (path.kind()) {
                    case SCENE -> scenes.check(sources.scene(path));
                    case SCRIPT -> scripts.check(path);
                    case ATLAS -> frames.checkAtlas(sources.atlas(path));
                    case MAP -> frames.checkMap(sources.map(path));
                    case IMAGE, SOUND, FONT ->
                        findings.addAll(sources.media(path).problems());
                    case SHADER -> sources.files().text(path);
                    case OTHER -> {}
                }
            });
            References.in(sources, path).forEach(references::check);
        }
        scripts.finish();
        return frames;
    }

    /** A plugin that is off, and the editor's part of one that is on, never run. */
    private static boolean isInIdlePlugin(Sources sources, ResPath path) {
        String[] names = path.path().split("/", 3);
        return names.length == 3
                && names[0].equals("plugins")
                && sources.all().contains(PluginManifest.pathOf(names[1]))
                && sources.catalog().plugins().stream()
                        .noneMatch(plugin -> plugin.id().equals(names[1])
                                && !plugin.editorScripts().contains(path));
    }
}
