package dev.pitelier.assets.sources;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.settings.NodeCatalog;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been read of one project. Keep it between readings. Not safe on several threads at once. */
public final class SourceCache {
    final Memo<SceneDocument> scenes = new Memo<>();
    final Memo<AtlasFile> atlases = new Memo<>();
    final Memo<MapFile> maps = new Memo<>();
    final Memo<ScriptFacts> scripts = new Memo<>();
    final Memo<MediaFacts> media = new Memo<>();
    final Memo<String> hashes = new Memo<>();
    final Memo<MemoryFiles> wheels = new Memo<>();
    private final @Nullable FolderFiles folder;
    final @Nullable SceneCache sceneCache;
    private @Nullable NodeCatalog catalog;
    private String catalogStamp = "";

    /** In memory only. */
    public SourceCache() {
        folder = null;
        sceneCache = null;
    }

    /** Backed by the folder's {@code _cache}, for a command that runs once. Call {@link #save} at the end. */
    public SourceCache(FolderFiles folder) {
        this.folder = folder;
        sceneCache = new SceneCache(folder);
        StoredFacts.restore(folder, this);
    }

    /** The project as it is now. */
    public Sources read(ProjectFiles files) {
        var sources = new Sources(new WheelFiles(files, wheels), this);
        Stream.of(scenes, atlases, maps, scripts, media, wheels).forEach(memo -> memo.retain(sources.all()));
        return sources;
    }

    /** The content hash that a scene, script, atlas or map had when it was last seen. */
    public Optional<String> lastHash(ResPath path) {
        return Optional.ofNullable(hashes.kept.get(path)).map(Memo.Kept::value);
    }

    /** Notes the hash of every text file, and forgets those of files that are neither there nor {@code missed}. */
    public void rememberHashes(Sources sources, Set<ResPath> missed) {
        Set<ResPath> wanted = new HashSet<>(missed);
        for (ResPath path : sources.all()) {
            if (path.kind().isText() && Registry.covers(path) && wanted.add(path))
                new Findings().attempt(() -> sources.hash(path));
        }
        hashes.retain(wanted);
    }

    public Optional<SceneCache> sceneCache() {
        return Optional.ofNullable(sceneCache);
    }

    public void save() {
        if (folder != null) StoredFacts.save(folder, this);
    }

    NodeCatalog catalog(ProjectFiles files, String scriptList) {
        if (catalog == null || !(catalog.stamp(files) + scriptList).equals(catalogStamp)) {
            catalog = NodeCatalog.load(files);
            catalogStamp = catalog.stamp(files) + scriptList;
        }
        return catalog;
    }
}
