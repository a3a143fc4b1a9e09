package dev.pitelier.assets.settings;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What {@code pite.toml} says. A key that is wrong has its default here and an error in {@code problems}, so that a
 * broken project still opens.
 *
 * @param mainScene as written: a path or a {@code uid://}
 * @param plugins whether each is enabled, by id
 * @param options the engine's own optional keys, by {@code table.key}
 */
public record ProjectSettings(
        String name,
        String mainScene,
        String author,
        String icon,
        int windowWidth,
        int windowHeight,
        int apiLevel,
        String binaryName,
        List<String> include,
        Map<String, Vendored> vendor,
        Map<String, PropertyType> props,
        Map<String, Boolean> plugins,
        Map<String, Value> options,
        TomlDocument document,
        List<Diagnostic> problems) {
    private static final int MAX_WINDOW_SIDE = 16_384;
    private static final Map<String, List<String>> KNOWN = Map.of(
            "project",
                    List.of(
                            "name",
                            "pite_version",
                            "main_scene",
                            "python",
                            "author",
                            "icon",
                            "window_width",
                            "window_height",
                            "pitelier_api"),
            "export", List.of("binary_name", "include", "platforms"));

    /** A {@code [vendor.<package>]}. */
    public record Vendored(String version, String sha256, boolean direct) {}

    /** Never throws: see {@link #problems}. */
    public static ProjectSettings load(ProjectFiles files) {
        var findings = new Findings();
        String file = ResPath.SETTINGS.path();
        TomlDocument document = findings.optional(
                        () -> TomlDocument.parse(file, Diagnostic.Kind.MANIFEST, files.text(ResPath.SETTINGS)))
                .orElseGet(() -> TomlDocument.parse(file, Diagnostic.Kind.MANIFEST, ""));
        TomlNode root = document.root();
        TomlNode project = root.get("project");
        TomlNode export = root.get("export");
        Settings usual = Settings.DEFAULT;
        Schema schema = NodeCatalog.builtIn();
        String name = findings.or(usual.name(), () -> project.get("name").text(usual.name()));
        int apiLevel = findings.or(ApiLevel.PITE, () -> apiLevel(project.get("pitelier_api")));
        findings.attempt(() -> checkUnusedKeys(root, findings));
        warnOfUnknownKeys(root, schema, findings);
        return new ProjectSettings(
                name,
                findings.or(usual.mainScene(), () -> project.get("main_scene").text(usual.mainScene())),
                findings.or("", () -> project.get("author").text("")),
                findings.or("", () -> icon(project.get("icon"))),
                findings.or(
                        usual.windowWidth(),
                        () -> project.get("window_width").integer(1, MAX_WINDOW_SIDE, usual.windowWidth())),
                findings.or(
                        usual.windowHeight(),
                        () -> project.get("window_height").integer(1, MAX_WINDOW_SIDE, usual.windowHeight())),
                apiLevel,
                findings.or(name, () -> export.get("binary_name").text(name)),
                findings.or(List.of(), () -> export.get("include").texts()),
                each(
                        root.get("vendor"),
                        findings,
                        pin -> new Vendored(
                                pin.get("version").text(),
                                pin.get("sha256").text(""),
                                pin.get("direct").flag(false))),
                each(root.get("props"), findings, prop -> customProperty(prop, apiLevel)),
                each(
                        root.get("plugins"),
                        findings,
                        plugin -> (plugin.isTable() ? plugin.get("enabled") : plugin).flag(false)),
                options(document, schema, findings),
                document,
                findings.list());
    }

    /**
     * {@code pite.toml} to edit. Unlike {@link #load}, it never stands in an empty file for one that cannot be read.
     *
     * @throws ProblemException if it is not TOML, or is from a newer release
     */
    public static TomlDocument forEditing(ProjectFiles files) {
        TomlDocument document =
                TomlDocument.parse(ResPath.SETTINGS.path(), Diagnostic.Kind.MANIFEST, files.text(ResPath.SETTINGS));
        apiLevel(document.root().get("project").get("pitelier_api"));
        return document;
    }

    /** Whether the project says that it needs a newer Pitelier, whose properties this one would misjudge. */
    public boolean isFromNewerRelease() {
        return new Findings()
                        .or(
                                0,
                                () -> document.at(List.of("project", "pitelier_api"))
                                        .integer(0, Integer.MAX_VALUE, 0))
                > ApiLevel.CURRENT;
    }

    static <T> Map<String, T> each(TomlNode table, Findings findings, Function<TomlNode, T> reader) {
        Map<String, T> read = new TreeMap<>();
        for (TomlNode entry : findings.or(List.<TomlNode>of(), table::entries))
            findings.attempt(() -> read.put(entry.key(), reader.apply(entry)));
        return Collections.unmodifiableMap(read);
    }

    static PropertyType customProperty(TomlNode declaration, int apiLevel) {
        if (NodeCatalog.builtIn().isBuiltInProperty(declaration.key(), apiLevel)) {
            throw new ProblemException(
                    Diagnostic.Kind.MANIFEST,
                    declaration.keyLocation(),
                    "\"" + declaration.key() + "\" is a built-in property",
                    "Give the custom property another name.");
        }
        return Values.typeNamed(declaration);
    }

    private static int apiLevel(TomlNode node) {
        int level = node.integer(0, Integer.MAX_VALUE, ApiLevel.PITE);
        if (level > ApiLevel.CURRENT) {
            throw node.problem(
                    "this project uses API level " + level + ", and this Pitelier has up to " + ApiLevel.CURRENT,
                    "Open it with a newer Pitelier.");
        }
        return level;
    }

    private static String icon(TomlNode node) {
        String icon = node.text("");
        if (!icon.isEmpty() && !icon.startsWith(ResPath.SCHEME) && !icon.startsWith("uid://")) {
            throw node.problem("icon should be empty or start with res://", "Write \"res://" + icon + "\".");
        }
        return icon;
    }

    /** Keys that Pite validates and that nothing here depends on. */
    private static void checkUnusedKeys(TomlNode root, Findings findings) {
        TomlNode platforms = root.get("export").get("platforms");
        if (platforms.exists()) {
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.MANIFEST,
                    platforms.keyLocation(),
                    "export.platforms is obsolete",
                    "It has no effect.",
                    "Remove it, and name the platform when you export."));
        }
        root.get("project").get("pite_version").text("");
        TomlNode python = root.get("project").get("python");
        if (python.text("3.12").isEmpty())
            throw python.problem("python is empty", "Write python = \"3.12\", or remove the key.");
    }

    private static void warnOfUnknownKeys(TomlNode root, Schema schema, Findings findings) {
        Map<String, List<String>> known = new TreeMap<>();
        KNOWN.forEach((table, keys) -> known.put(table, new ArrayList<>(keys)));
        for (Property setting : schema.settings()) {
            String[] parts = setting.name().split("\\.", 2);
            known.computeIfAbsent(parts[0], table -> new ArrayList<>()).add(parts[1]);
        }
        known.forEach((table, keys) -> findings.addAll(root.get(table).unknownKeys(keys)));
        findings.addAll(root.unknownKeys(Stream.concat(known.keySet().stream(), Stream.of("vendor", "props", "plugins"))
                .toList()));
    }

    private static Map<String, Value> options(TomlDocument document, Schema schema, Findings findings) {
        Map<String, Value> options = new TreeMap<>();
        for (Property setting : schema.settings()) {
            findings.attempt(() -> {
                TomlNode node = document.at(List.of(setting.name().split("\\.", 2)));
                if (!node.exists()) return;
                if (!setting.choices().isEmpty() && !setting.choices().contains(node.text())) {
                    throw node.problem(
                            node.key() + " cannot be \"" + node.text() + "\"",
                            "Use one of: " + String.join(", ", setting.choices()) + ".");
                }
                options.put(setting.name(), Values.require(node, setting.type()));
            });
        }
        return Collections.unmodifiableMap(options);
    }
}
