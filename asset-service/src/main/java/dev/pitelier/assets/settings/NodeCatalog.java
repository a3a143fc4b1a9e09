package dev.pitelier.assets.settings;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The node types and custom properties that a project's scenes may use: the engine's, those of {@code pite.toml}, and
 * those of its enabled plugins.
 *
 * @param plugins the enabled ones that could be read
 * @param problems what is wrong with the settings and plugins
 */
public record NodeCatalog(
        ProjectSettings settings,
        Schema schema,
        Map<String, PropertyType> customProperties,
        List<PluginManifest> plugins,
        List<Diagnostic> problems) {
    private static final Schema BUILT_IN = BuiltIns.schema();

    static Schema builtIn() {
        return BUILT_IN;
    }

    /** Never throws: see {@link #problems}. */
    public static NodeCatalog load(ProjectFiles files) {
        ProjectSettings settings = ProjectSettings.load(files);
        var findings = new Findings();
        findings.addAll(settings.problems());
        Schema schema = BUILT_IN;
        Map<String, PropertyType> custom = new TreeMap<>(settings.props());
        List<PluginManifest> plugins = new ArrayList<>();
        for (var entry : settings.plugins().entrySet()) {
            if (!entry.getValue()) continue;
            try {
                PluginManifest plugin = PluginManifest.load(files, entry.getKey());
                schema = declare(plugin, schema);
                plugin.props().forEach((name, type) -> {
                    if (requireNonNullElse(custom.putIfAbsent(name, type), type) != type) {
                        findings.add(pluginError(
                                plugin,
                                "the custom property \"" + name + "\" already has another type",
                                "Rename one of the two."));
                    }
                });
                findings.addAll(plugin.warnings());
                plugins.add(plugin);
            } catch (ProblemException problem) {
                findings.addAll(problem.diagnostics());
            }
        }
        return new NodeCatalog(
                settings, schema, Collections.unmodifiableMap(custom), List.copyOf(plugins), findings.list());
    }

    private static Schema declare(PluginManifest plugin, Schema before) {
        Schema schema = before;
        for (PluginData.TypeData type : plugin.data().nodeTypes()) {
            NodeType parent = schema.type(type.inherits());
            if (parent == null) {
                throw new ProblemException(pluginError(
                        plugin,
                        type.name() + " inherits from \"" + type.inherits() + "\", which is no node type",
                        Suggestions.fix(
                                type.inherits(),
                                typeNames(schema),
                                "Name a built-in type, or one declared above it.")));
            }
            try {
                schema = schema.with(List.of(type.declare(parent)));
            } catch (IllegalArgumentException clash) {
                throw new ProblemException(pluginError(
                        plugin,
                        "the node type " + type.name() + " cannot be declared",
                        String.valueOf(clash.getMessage())));
            }
        }
        return schema;
    }

    private static Diagnostic pluginError(PluginManifest plugin, String message, String fix) {
        return Diagnostic.error(
                Diagnostic.Kind.PLUGIN, PluginManifest.pathOf(plugin.id()).location(), message, fix);
    }

    /** Differs whenever {@link #load} could give something else. */
    public String stamp(ProjectFiles files) {
        return Stream.concat(
                        Stream.of(ResPath.SETTINGS),
                        settings.plugins().keySet().stream()
                                .filter(PluginManifest::isId)
                                .map(PluginManifest::pathOf))
                .map(path -> files.exists(path) ? new Findings().or("", () -> files.stamp(path)) : "")
                .collect(Collectors.joining(" "));
    }

    private static List<String> typeNames(Schema schema) {
        return schema.types().stream()
                .filter(type -> !type.isAbstract())
                .map(NodeType::name)
                .toList();
    }

    /** Why a scene cannot hold a node of this type, if it cannot. */
    public Optional<Diagnostic> typeFault(String type, Supplier<Location> at) {
        NodeType found = schema.type(type);
        if (found != null && !found.isAbstract()) return Optional.empty();
        return Optional.of(Diagnostic.error(
                Diagnostic.Kind.SCENE,
                at.get(),
                found == null
                        ? "there is no node type \"" + type + "\""
                        : type + " is abstract, so no node can have it as its type",
                Suggestions.fix(
                        type,
                        typeNames(schema),
                        "Use a type such as Node2D or Sprite2D, or enable the plugin that adds this one.")));
    }

    /** The built-in property that a scene means by {@code key}. A custom property of the same name came first, and wins. */
    public @Nullable Property property(String type, String key) {
        NodeType found = schema.type(type);
        Property property = found == null ? null : found.property(key);
        return found != null
                        && property != null
                        && found.levelOf(property) > settings.apiLevel()
                        && customProperties.containsKey(key)
                ? null
                : property;
    }

    /** The declared type of a built-in or custom property. */
    public Optional<PropertyType> typeOf(String type, String key) {
        Property property = property(type, key);
        return Optional.ofNullable(property != null ? property.type() : customProperties.get(key));
    }

    public Optional<TomlValue> defaultOf(String type, String key) {
        NodeType found = schema.type(type);
        Property property = property(type, key);
        return found == null || property == null
                ? Optional.empty()
                : Optional.of(Values.toToml(found.defaultOf(property)));
    }

    public boolean namesFile(String type, String key) {
        Property property = property(type, key);
        return property != null && property.hint().isFile();
    }

    /** The value in canonical form if it has the property's type, and otherwise as it is. */
    public TomlValue canonical(String type, String key, TomlValue value) {
        return typeOf(type, key)
                .flatMap(declared -> Values.typed(value, declared))
                .map(Values::toToml)
                .orElse(value);
    }

    /** Why the property cannot hold this value, if it cannot. One that nobody declared can hold any. */
    public Optional<Diagnostic> valueFault(String type, String key, TomlValue value, Supplier<Location> at) {
        PropertyType declared = typeOf(type, key).orElse(null);
        if (declared == null) return Optional.empty();
        Property property = property(type, key);
        Supplier<String> given = () -> value.toToml().length() < 40 ? value.toToml() : value.describe();
        if (Values.typed(value, declared).isEmpty()) {
            String fix = declared == PropertyType.TEXT && value.asNumber().isPresent()
                    ? "Write \"" + given.get() + "\"."
                    : "Give it " + Values.describe(declared) + ".";
            return Optional.of(
                    Diagnostic.error(Diagnostic.Kind.SCENE, at.get(), key + " cannot be " + given.get(), fix));
        }
        if (property != null
                && !property.choices().isEmpty()
                && !property.choices().contains(value.asText().orElse(""))) {
            return Optional.of(Diagnostic.error(
                    Diagnostic.Kind.SCENE,
                    at.get(),
                    key + " cannot be " + given.get(),
                    "Use one of: " + String.join(", ", property.choices()) + "."));
        }
        return Optional.empty();
    }
}
