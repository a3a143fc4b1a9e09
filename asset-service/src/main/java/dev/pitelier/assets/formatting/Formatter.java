package dev.pitelier.assets.formatting;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.Comments;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Writes a file as Pite would, and keeps its comments and unknown keys. */
public final class Formatter {
    private static final Set<ResPath> AT_ROOT = Set.of(ResPath.SETTINGS, ResPath.INPUT_MAP, ResPath.ASSET_MANIFEST);

    private final Sources sources;
    private final ResPath path;
    private final Comments comments;

    private Formatter(Sources sources, ResPath path, Comments comments) {
        this.sources = sources;
        this.path = path;
        this.comments = comments;
    }

    /** Whether the file is one of the project's own TOML files. */
    public static boolean covers(ResPath path) {
        return (AT_ROOT.contains(path) || path.kind().isToml()) && !path.isVendored();
    }

    /** @throws ProblemException if the file cannot be read, or is from a newer release */
    public static String format(Sources sources, ResPath path) {
        TomlDocument document = switch (path.kind()) {
            case SCENE -> sources.scene(path).toml();
            case ATLAS -> sources.atlas(path).document();
            case MAP -> sources.map(path).document();
            default ->
                TomlDocument.parse(
                        path.path(), Diagnostic.Kind.MANIFEST, sources.files().text(path));
        };
        document.root().checkFormatVersion(false);
        if (sources.catalog().settings().isFromNewerRelease())
            throw new ProblemException(sources.catalog().settings().problems());
        var formatter = new Formatter(sources, path, Comments.of(document));
        TomlValue.Table value = document.value();
        if (path.kind() == FileKind.SCENE)
            value = formatter.scene(value, sources.scene(path).scene());
        if (path.kind() == FileKind.MAP) value = each(value, "layer", (index, layer) -> sortedCells(layer));
        if (path.equals(ResPath.ASSET_MANIFEST))
            value = sorted(
                    value,
                    "asset",
                    Comparator.comparing(entry -> entry instanceof TomlValue.Table table ? table.text("path") : ""));
        return formatter
                .comments
                .restore(document.withText(TomlWriter.document(value.entries())), true)
                .text();
    }

    private TomlValue.Table scene(TomlValue.Table file, Scene scene) {
        return each(
                each(file, "node", (index, node) -> node(node, scene.nodes().get(index))),
                "instance",
                (index, instance) -> instance(instance, scene.instances().get(index)));
    }

    private TomlValue.Table node(TomlValue.Table table, SceneNode node) {
        NodeCatalog catalog = sources.catalog();
        Map<String, TomlValue> props = new LinkedHashMap<>();
        node.props().forEach((key, written) -> {
            TomlValue value = catalog.canonical(node.type(), key, written);
            if (!catalog.defaultOf(node.type(), key).equals(Optional.of(value))
                    || comments.isOn(List.of("node", node.id(), "props", key))) props.put(key, value);
        });
        return table.with("props", props.isEmpty() ? null : new TomlValue.Table(props));
    }

    private TomlValue.Table instance(TomlValue.Table table, SceneInstance instance) {
        Optional<ExpandedScene> source = new Findings()
                .optional(() -> sources.expander().source(sources.paths().resolve(path, instance.scene())));
        Map<String, TomlValue> overrides = new LinkedHashMap<>(instance.overrides());
        overrides.replaceAll((key, value) -> {
            String[] parts = key.split("\\.", 2);
            return source.flatMap(scene -> scene.find(parts[0]))
                    .filter(node -> parts.length == 2)
                    .map(node -> sources.catalog().canonical(node.node().type(), parts[1], value))
                    .orElse(value);
        });
        return table.with("prefix", TomlValue.of(instance.prefix()))
                .with("overrides", overrides.isEmpty() ? null : new TomlValue.Table(overrides));
    }

    private static TomlValue.Table sortedCells(TomlValue.Table layer) {
        BiFunction<TomlValue, Integer, Double> part = (cell, index) ->
                ((TomlValue.Array) cell).items().get(index).asNumber().orElseThrow();
        return sorted(
                layer,
                "tiles",
                Comparator.<TomlValue, Double>comparing(cell -> part.apply(cell, 1))
                        .thenComparing(cell -> part.apply(cell, 0)));
    }

    private static TomlValue.Table sorted(TomlValue.Table table, String key, Comparator<TomlValue> order) {
        return table.entries().get(key) instanceof TomlValue.Array list
                ? table.with(
                        key,
                        new TomlValue.Array(list.items().stream().sorted(order).toList()))
                : table;
    }

    private static TomlValue.Table each(
            TomlValue.Table table, String key, BiFunction<Integer, TomlValue.Table, TomlValue> change) {
        if (!(table.entries().get(key) instanceof TomlValue.Array list)) return table;
        return table.with(
                key,
                new TomlValue.Array(IntStream.range(0, list.items().size())
                        .mapToObj(i ->
                                change.apply(i, (TomlValue.Table) list.items().get(i)))
                        .toList()));
    }
}
