package dev.pitelier.assets.registry;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code assets.pite.toml} says, in file order. */
public record AssetManifest(List<Entry> entries) {
    public static final String UID_SCHEME = "uid://";

    /**
     * One {@code [[asset]]}. Scenes, scripts, atlases and maps have no hash or size, so that editing one leaves the
     * manifest alone. Pite's own entries have no UID.
     */
    public record Entry(
            ResPath path, @Nullable String uid, @Nullable String hash, long size) {
        Map<String, TomlValue> toToml() {
            Map<String, TomlValue> keys = new LinkedHashMap<>();
            keys.put("path", TomlValue.of(path.toString()));
            if (uid != null) keys.put("uid", TomlValue.of(uid));
            if (hash != null) {
                keys.put("hash", TomlValue.of(hash));
                keys.put("size", TomlValue.of(size));
            }
            return keys;
        }
    }

    /** Empty if the project has none. */
    public static AssetManifest load(ProjectFiles files) {
        return read(document(files));
    }

    static TomlDocument document(ProjectFiles files) {
        return TomlDocument.parse(
                ResPath.ASSET_MANIFEST.path(),
                Diagnostic.Kind.MANIFEST,
                files.exists(ResPath.ASSET_MANIFEST) ? files.text(ResPath.ASSET_MANIFEST) : "");
    }

    static AssetManifest read(TomlDocument document) {
        document.root().checkFormatVersion(false);
        List<Entry> entries = new ArrayList<>();
        for (TomlNode asset : document.root().get("asset").items()) {
            TomlNode path = asset.get("path");
            String uid = asset.get("uid").text("").isBlank()
                    ? null
                    : asset.get("uid").text();
            entries.add(new Entry(
                    ResPath.tryOf(path.text())
                            .orElseThrow(() -> path.problem("this path leaves the project", "Remove the entry.")),
                    uid != null && uid.startsWith(UID_SCHEME) ? uid.substring(UID_SCHEME.length()) : uid,
                    asset.get("hash").textOrNull(),
                    asset.get("size").exists() ? asset.get("size").integer(0, Long.MAX_VALUE) : 0));
        }
        return new AssetManifest(List.copyOf(entries));
    }

    /** Each file by its whole {@code uid://}. */
    public Map<String, ResPath> byUid() {
        Map<String, ResPath> paths = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.uid() != null) paths.putIfAbsent(UID_SCHEME + entry.uid(), entry.path());
        }
        return paths;
    }
}
