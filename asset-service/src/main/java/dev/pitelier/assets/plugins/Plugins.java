package dev.pitelier.assets.plugins;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plugins of a project. Each change also edits {@code [plugins]} in {@code pite.toml}, in place. */
public final class Plugins {
    private static final String MANIFEST = """
            id = "ID"
            name = "NAME"
            version = "0.1.0"
            description = ""
            pite_version = "VERSION"

            # One object for the whole game. Scripts get it with pite.plugin("ID").
            runtime = "runtime:NAME"

            # A new node type. It shows in the editor with its properties.
            [[nodes]]
            type_name = "NAMESpinner"
            inherits = "Node2D"
            description = "Turns by itself."
            script = "runtime:NAMESpinner"
            props = [{ key = "turn_speed", type = "number", default = 1.0, doc = "Radians a second." }]
            """;

    private static final String RUNTIME = """
            import pite


            class NAME:
                def on_ready(self) -> None:
                    \"""Runs once, before any node is ready.\"""


            class NAMESpinner(pite.Node2D):
                turn_speed: float

                def _process(self, delta: float) -> None:
                    self.rotation += self.turn_speed * delta
            """;

    /** @param problem why it cannot be loaded; empty if it can */
    public record Listed(
            String id, String version, String description, boolean enabled, String source, String problem) {}

    private Plugins() {}

    /** Those in the folder and those that {@code pite.toml} names. */
    public static List<Listed> list(ProjectFiles files) {
        ProjectSettings settings = ProjectSettings.load(files);
        Stream<String> folders = files.list().stream()
                .map(ResPath::path)
                .filter(path -> path.matches("plugins/[^/]+/plugin\\.toml"))
                .map(path -> path.split("/", -1)[1]);
        return Stream.concat(folders, settings.plugins().keySet().stream())
                .distinct()
                .sorted()
                .map(id -> {
                    var findings = new Findings();
                    Optional<PluginManifest> manifest = findings.optional(() -> PluginManifest.load(files, id));
                    String source = new Findings()
                            .or(
                                    "",
                                    () -> settings.document()
                                            .at(List.of("plugins", id, "source"))
                                            .text(""));
                    return new Listed(
                            id,
                            manifest.map(PluginManifest::version).orElse(""),
                            manifest.map(PluginManifest::description).orElse(""),
                            settings.plugins().getOrDefault(id, false),
                            source,
                            findings.list().stream()
                                    .findFirst()
                                    .map(Diagnostic::toString)
                                    .orElse(""));
                })
                .toList();
    }

    /** A small working plugin to start from, enabled. */
    public static void create(WritableFiles files, String id) {
        checkFree(files, id);
        String name = Stream.of(id.split("_", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        ResPath manifest = PluginManifest.pathOf(id);
        files.writeText(
                manifest,
                MANIFEST.replace("VERSION", PluginManifest.PITE_VERSION)
                        .replace("ID", id)
                        .replace("NAME", name));
        files.writeText(manifest.sibling("__init__.py"), "");
        files.writeText(manifest.sibling("runtime.py"), RUNTIME.replace("NAME", name));
        setEnabled(files, id, true);
        Registry.update(files, Set.of());
    }

    /**
     * Copies a plugin in. It starts disabled, since it is someone else's code.
     *
     * @return its id
     */
    public static String add(WritableFiles files, PluginSource source) {
        ResPath manifest = new ResPath("plugin.toml");
        String id = TomlDocument.parse(
                        manifest.path(), Diagnostic.Kind.PLUGIN, source.files().text(manifest))
                .root()
                .get("id")
                .text();
        checkFree(files, id);
        for (ResPath path : source.files().list())
            files.write(
                    PluginManifest.pathOf(id).sibling(path.path()),
                    source.files().read(path));
        PluginManifest.load(files, id);
        TomlValue.Table entry = new TomlValue.Table(
                        Map.of("enabled", TomlValue.of(false), "source", TomlValue.of(source.origin())))
                .with("rev", source.revision().isEmpty() ? null : TomlValue.of(source.revision()));
        files.writeText(
                ResPath.SETTINGS,
                ProjectSettings.forEditing(files)
                        .with(List.of("plugins", id), entry)
                        .text());
        Registry.update(files, Set.of());
        return id;
    }

    /** @throws ProblemException if it is unknown, or cannot be enabled as it is */
    public static void setEnabled(WritableFiles files, String id, boolean enabled) {
        checkKnown(files, id);
        TomlDocument settings = ProjectSettings.forEditing(files);
        List<Diagnostic> known = NodeCatalog.load(files).problems();
        boolean isTable = settings.at(List.of("plugins", id)).isTable();
        files.writeText(
                ResPath.SETTINGS,
                settings.with(
                                isTable ? List.of("plugins", id, "enabled") : List.of("plugins", id),
                                TomlValue.of(enabled))
                        .text());
        List<Diagnostic> errors = NodeCatalog.load(files).problems().stream()
                .filter(problem ->
                        problem.isError() && problem.kind() == Diagnostic.Kind.PLUGIN && !known.contains(problem))
                .toList();
        if (enabled && !errors.isEmpty()) throw new ProblemException(errors);
    }

    /** Deletes its folder. */
    public static void remove(WritableFiles files, String id) {
        checkKnown(files, id);
        if (hasFolder(files, id)) files.delete(new ResPath("plugins/" + id));
        files.writeText(
                ResPath.SETTINGS,
                ProjectSettings.forEditing(files)
                        .edit()
                        .removeWithEmptyTable(List.of("plugins", id))
                        .text());
        Registry.update(files, Set.of());
    }

    private static boolean hasFolder(ProjectFiles files, String id) {
        return files.list().stream().anyMatch(path -> path.path().startsWith("plugins/" + id + "/"));
    }

    private static void checkFree(ProjectFiles files, String id) {
        if (!PluginManifest.isId(id))
            throw PluginSource.refusal(
                    "\"" + id + "\" cannot be a plugin's id", "Use lower-case letters, digits and _, as in day_night.");
        if (hasFolder(files, id))
            throw PluginSource.refusal(
                    "plugins/" + id + " already exists", "Remove it first: pitelier plugin remove " + id);
    }

    private static void checkKnown(ProjectFiles files, String id) {
        List<String> ids = list(files).stream().map(Listed::id).toList();
        if (!ids.contains(id))
            throw PluginSource.refusal(
                    "the project has no plugin \"" + id + "\"",
                    Suggestions.fix(id, ids, "See them with: pitelier plugin list"));
    }
}
