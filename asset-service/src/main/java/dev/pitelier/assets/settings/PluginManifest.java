package dev.pitelier.assets.settings;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What {@code plugins/<id>/plugin.toml} says.
 *
 * @param data the part that the engine runs
 * @param dependencies the packages that it expects in {@code vendor/}
 * @param editorScripts where its editor hooks are, unless the game needs that script too
 */
public record PluginManifest(
        String id,
        String name,
        String version,
        String description,
        PluginData data,
        Map<String, PropertyType> props,
        List<String> dependencies,
        List<ResPath> editorScripts,
        List<Diagnostic> warnings) {
    /** The line of Pite whose plugins run here. Before 1.0 a plugin must have been written for the same minor version. */
    public static final String PITE_VERSION = "0.4";

    private static final List<String> KNOWN = List.of(
            "id",
            "name",
            "version",
            "description",
            "author",
            "license",
            "pite_version",
            "runtime",
            "editor",
            "autoloads",
            "nodes",
            "props",
            "dependencies");

    public static boolean isId(String id) {
        return id.matches("[a-z][a-z0-9_]*");
    }

    public static ResPath pathOf(String id) {
        return new ResPath("plugins/" + id + "/plugin.toml");
    }

    /** @throws ProblemException if it is missing or wrong */
    public static PluginManifest load(ProjectFiles files, String id) {
        ResPath path = pathOf(id);
        if (!files.exists(path)) {
            throw new ProblemException(
                    Diagnostic.Kind.PLUGIN,
                    path.location(),
                    "the plugin \"" + id + "\" has no plugin.toml",
                    "Add the plugin, or take it out of [plugins] in pite.toml.");
        }
        TomlNode root = TomlDocument.parse(path.path(), Diagnostic.Kind.PLUGIN, files.text(path))
                .root();
        if (!root.get("id").text().equals(id))
            throw root.get("id")
                    .problem("the id differs from the name of the plugin's folder", "Write id = \"" + id + "\".");
        if (!isId(id))
            throw root.get("id")
                    .problem(
                            "a plugin's id must be snake_case",
                            "Use lower-case letters, digits and _, here and for the folder.");
        String wanted = root.get("pite_version").text(PITE_VERSION).replaceFirst("^[\\^~=> ]+", "");
        if (!(wanted + ".").startsWith(PITE_VERSION + ".")) {
            throw root.get("pite_version")
                    .problem(
                            "this plugin is for Pite " + wanted + ", and Pitelier runs those for " + PITE_VERSION,
                            "Get a version of the plugin for Pite " + PITE_VERSION + ".");
        }
        var findings = new Findings();
        findings.addAll(root.unknownKeys(KNOWN));
        if (root.get("editor").exists()) {
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.PLUGIN,
                    root.get("editor").keyLocation(),
                    "this plugin's editor hooks are not run",
                    "Pitelier runs no project code in the IDE. The plugin's run-time part works.",
                    "Remove the key editor to silence this."));
        }
        Map<String, ScriptRef> autoloads = new LinkedHashMap<>();
        for (TomlNode autoload : root.get("autoloads").entries())
            autoloads.put(autoload.key(), entryPoint(files, path, autoload));
        var data = new PluginData(
                id,
                root.get("runtime").exists() ? entryPoint(files, path, root.get("runtime")) : null,
                autoloads,
                root.get("nodes").items().stream()
                        .map(node -> nodeType(files, path, node))
                        .toList());
        Map<String, PropertyType> props = ProjectSettings.each(
                root.get("props"), findings, prop -> ProjectSettings.customProperty(prop, ApiLevel.PITE));
        findings.throwErrors();
        TomlNode needs = root.get("dependencies");
        return new PluginManifest(
                id,
                root.get("name").text(id),
                root.get("version").text(""),
                root.get("description").text(""),
                data,
                props,
                needs.isArray() ? needs.texts() : needs.keys(),
                new Findings()
                                .optional(() -> entryPoint(files, path, root.get("editor"))
                                        .path())
                                .filter(script -> entryPoints(data)
                                        .noneMatch(entry -> entry.path().equals(script)))
                                .map(ResPath::of)
                                .stream()
                                .toList(),
                findings.list());
    }

    /** The classes that the engine starts. */
    public static Stream<ScriptRef> entryPoints(PluginData data) {
        return Stream.of(
                        Stream.ofNullable(data.runtime()),
                        data.autoloads().values().stream(),
                        data.nodeTypes().stream().flatMap(type -> Stream.ofNullable(type.script())))
                .flatMap(Function.identity());
    }

    /** {@code module:Class}, where the module is named from the plugin's folder or from {@code plugins/}. */
    private static ScriptRef entryPoint(ProjectFiles files, ResPath manifest, TomlNode node) {
        String[] parts = node.text().split(":", -1);
        if (parts.length != 2 || !parts[0].matches("[\\w.]+") || parts[1].isEmpty()) {
            throw node.problem(
                    "\"" + node.text() + "\" is not an entry point", "Write module:Class, as in \"runtime:Weather\".");
        }
        String module = parts[0].replaceFirst("\\.py$", "").replace('.', '/');
        return Stream.of(manifest.folder(), "plugins")
                .flatMap(folder -> Stream.of(folder + "/" + module + ".py", folder + "/" + module + "/__init__.py"))
                .flatMap(path -> ResPath.tryOf(path).stream())
                .filter(files::exists)
                .findFirst()
                .map(path -> new ScriptRef(path.toString(), parts[1]))
                .orElseThrow(() -> node.problem(
                        "the plugin has no module \"" + parts[0] + "\"",
                        "Add " + manifest.folder() + "/" + module + ".py, or correct the name."));
    }

    private static PluginData.TypeData nodeType(ProjectFiles files, ResPath manifest, TomlNode node) {
        Map<String, List<String>> signals = new LinkedHashMap<>();
        for (TomlNode signal : node.get("signals").items()) {
            signals.put(
                    identifier(signal.get("name")),
                    signal.get("payload").items().stream()
                            .map(PluginManifest::payload)
                            .toList());
        }
        return new PluginData.TypeData(
                identifier(node.get("type_name")),
                node.get("inherits").text("Node"),
                node.get("description").text(""),
                node.get("script").exists() ? entryPoint(files, manifest, node.get("script")) : null,
                node.get("props").items().stream().map(PluginManifest::property).toList(),
                signals);
    }

    private static String identifier(TomlNode node) {
        if (!node.text().matches("[A-Za-z_]\\w*"))
            throw node.problem("\"" + node.text() + "\" cannot be a name in Python", "Use letters, digits and _.");
        return node.text();
    }

    private static String payload(TomlNode node) {
        PropertyType type = Values.typeNamed(node);
        if (type == PropertyType.VEC2 || type == PropertyType.COLOR)
            throw node.problem("a signal cannot carry a " + node.text(), "Use int, float, str or bool.");
        return type.annotation();
    }

    private static PluginData.PropertyData property(TomlNode node) {
        boolean named = List.of("enum", "asset").contains(node.get("type").text());
        PropertyType type = named ? PropertyType.TEXT : Values.typeNamed(node.get("type"));
        List<String> choices = node.get("enum_values").texts();
        Value zero = switch (type) {
            case BOOL -> new Value.Bool(false);
            case INT -> new Value.Int(0);
            case NUMBER -> new Value.Real(0);
            case VEC2 -> new Value.Vec(0, 0);
            case COLOR -> new Value.Color(Value.Color.WHITE);
            default -> new Value.Text(choices.isEmpty() ? "" : choices.getFirst());
        };
        return new PluginData.PropertyData(
                identifier(node.get("key")),
                type,
                node.get("default").exists() ? Values.require(node.get("default"), type) : zero,
                node.get("doc").text(node.get("label").text("")),
                hint(node.get("asset_filter")),
                choices,
                node.get("read_only").flag(false));
    }

    private static Hint hint(TomlNode filter) {
        String first = filter.isArray() ? filter.get(0).text("") : filter.text("");
        String extension = first.replaceFirst("^\\W*(\\w*).*", "$1");
        return Values.hintFor(new ResPath("file." + extension).kind());
    }
}
