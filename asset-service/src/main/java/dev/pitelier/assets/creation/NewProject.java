package dev.pitelier.assets.creation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.ApiLevel;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** Makes a project ready for its first commit. */
public final class NewProject {
    private static final ResPath IGNORE = new ResPath(".gitignore");
    private static final ResPath ATTRIBUTES = new ResPath(".gitattributes");

    /** Git falls back on its own merge wherever the driver has not been set up. */
    private static final String MERGE_RULES =
            "*.ptscn merge=pitelier\n*.ptmap merge=pitelier\n*.ptatlas merge=pitelier\n*pite.toml merge=pitelier\n";

    private NewProject() {}

    /** One empty scene. */
    public static SortedMap<ResPath, byte[]> blank(String name) {
        var scene = new Scene("root", List.of(SceneNode.of("root", "Node2D", "Main", null, Map.of())), List.of());
        return files(
                name,
                Map.of(
                        ResPath.SETTINGS.path(),
                        "[project]\nmain_scene = \"res://scenes/main.ptscn\"\nwindow_height = 720\nwindow_width = 1280\n"
                                .getBytes(UTF_8),
                        ResPath.INPUT_MAP.path(),
                        InputMapFile.EMPTY_TEXT.getBytes(UTF_8),
                        "scenes/main.ptscn",
                        scene.toText().getBytes(UTF_8)));
    }

    /** A template's files under a new name, with the asset manifest and Git's settings. */
    public static SortedMap<ResPath, byte[]> files(String name, Map<String, byte[]> template) {
        var files = new StagedFiles(new MemoryFiles());
        template.forEach((path, bytes) -> files.write(ResPath.of(path), bytes));
        TomlDocument settings = ProjectSettings.load(files)
                .document()
                .with(List.of("project", "name"), TomlValue.of(name))
                .with(List.of("project", "pitelier_api"), TomlValue.of(ApiLevel.CURRENT));
        files.writeText(ResPath.SETTINGS, settings.text());
        files.writeText(ATTRIBUTES, MERGE_RULES);
        adopt(files);
        return files.written();
    }

    /** Gives a project from elsewhere its asset manifest, and has Git ignore its caches. A broken manifest is left for {@code check}. */
    public static void adopt(WritableFiles files) {
        var ignored = new Findings();
        ignored.attempt(() -> Registry.update(files));
        ignored.attempt(() -> {
            String rules = files.exists(IGNORE) ? files.text(IGNORE) : "/dist/\n__pycache__/\n";
            if (rules.lines().anyMatch(line -> line.strip().matches("(\\*\\*/)?_cache/?"))) return;
            String end = rules.contains("\r\n") ? "\r\n" : "\n";
            files.writeText(IGNORE, rules + (rules.isEmpty() || rules.endsWith("\n") ? "" : end) + "_cache/" + end);
        });
    }
}
