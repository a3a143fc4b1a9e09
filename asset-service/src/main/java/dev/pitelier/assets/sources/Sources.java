package dev.pitelier.assets.sources;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scripts.ExportedField;
import dev.pitelier.assets.scripts.Lineage;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.assets.scripts.ScriptCompiler;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** One reading of a project, from a {@link SourceCache}. A file that is missing or wrong is a {@link ProblemException}. */
public final class Sources {
    private final WheelFiles files;
    private final SourceCache cache;
    private final NavigableSet<ResPath> all;
    private final Map<ResPath, String> stamps = new HashMap<>();
    private final PathResolver paths;
    private final NodeCatalog catalog;
    private final SceneExpander expander;
    private final SearchPath searchPath;

    /** Differs with the names of the scripts, on which the meaning of every import depends. */
    private final String scriptList;

    Sources(WheelFiles files, SourceCache cache) {
        this.files = files;
        this.cache = cache;
        all = Collections.unmodifiableNavigableSet(new TreeSet<>(files.list()));
        paths = new PathResolver(files);
        List<String> scripts =
                list(FileKind.SCRIPT).stream().map(ResPath::toString).toList();
        searchPath = SearchPath.ofGame(scripts);
        scriptList = ContentHash.hex(String.join("\n", scripts));
        catalog = cache.catalog(files, scriptList);
        expander = new SceneExpander(this::scene, paths);
    }

    /** With the scripts of vendored wheels among them. */
    public ProjectFiles files() {
        return files;
    }

    /** The wheels that could not be opened. */
    public List<Diagnostic> wheelProblems() {
        return files.findings.list();
    }

    public NavigableSet<ResPath> all() {
        return all;
    }

    public List<ResPath> list(FileKind kind) {
        return all.stream().filter(path -> path.kind() == kind).toList();
    }

    public PathResolver paths() {
        return paths;
    }

    public NodeCatalog catalog() {
        return catalog;
    }

    public SceneExpander expander() {
        return expander;
    }

    public String stamp(ResPath path) {
        return stamps.computeIfAbsent(path, unknown -> {
            if (!all.contains(path) && !files.exists(path)) throw ProjectFiles.missing(path);
            return files.stamp(path);
        });
    }

    public SceneDocument scene(ResPath path) {
        return cache.scenes.get(path, stamp(path), () -> {
            SceneDocument read =
                    cache.sceneCache == null ? SceneDocument.load(files, path) : cache.sceneCache.load(path);
            // Without its TOML tree, which is most of its weight.
            return SceneDocument.known(path, read.text(), read.scene(), read.warnings());
        });
    }

    public AtlasFile atlas(ResPath path) {
        return cache.atlases.get(path, stamp(path), () -> AtlasFile.parse(path, files.text(path)));
    }

    public MapFile map(ResPath path) {
        return cache.maps.get(path, stamp(path), () -> MapFile.parse(path, files.text(path)));
    }

    /** Never throws: see {@link ScriptFacts#problems}. */
    public ScriptFacts script(ResPath path) {
        try {
            return cache.scripts.get(
                    path,
                    stamp(path) + scriptList,
                    () -> ScriptFacts.of(path, ScriptCompiler.compile(path, files.read(path)), searchPath));
        } catch (ProblemException unreadable) {
            return ScriptFacts.broken(unreadable.diagnostics());
        }
    }

    public MediaFacts media(ResPath path) {
        return cache.media.get(path, stamp(path), () -> MediaFacts.of(path, files.read(path)));
    }

    /** As {@link Registry#hashOf}. */
    public String hash(ResPath path) {
        return path.kind().isText()
                ? cache.hashes.get(path, stamp(path), () -> Registry.hashOf(path, files.read(path)))
                : media(path).hash();
    }

    /** A class and then those that it inherits from, as far as they are in the project. Empty if there is no such class. */
    public List<ScriptClass> lineage(ResPath script, String className) {
        return Lineage.of(script, className, this::script, () -> searchPath);
    }

    /** A class's exported fields with those that it inherits, ancestors' first. */
    public Map<String, ExportedField> exports(ResPath script, String className) {
        Map<String, ExportedField> exports = new LinkedHashMap<>();
        lineage(script, className)
                .reversed()
                .forEach(each -> each.exports().forEach(field -> exports.put(field.name(), field)));
        return exports;
    }
}
