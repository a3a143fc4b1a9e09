package dev.pitelier.assets.check;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.scripts.ExportedField;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.shaders.ShaderSource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a scene's own nodes, and its overrides. What an instance brings is checked in its own file. */
final class SceneChecks {
    private final Sources sources;
    private final NodeCatalog catalog;
    private final FrameUse frames;
    private final ScriptChecks scripts;
    private final Findings findings;

    SceneChecks(Sources sources, FrameUse frames, ScriptChecks scripts, Findings findings) {
        this.sources = sources;
        catalog = sources.catalog();
        this.frames = frames;
        this.scripts = scripts;
        this.findings = findings;
    }

    /** Where a key of the node stands: {@code type}, {@code props.text}, and so on. */
    private interface Places {
        Location of(boolean key, Object... path);
    }

    void check(SceneDocument document) {
        findings.addAll(document.warnings());
        ExpandedScene scene = sources.expander().expand(document);
        // An instance whose path leads nowhere is for ReferenceChecks, which can say more.
        Set<Location> reported = IntStream.range(
                        0,
                        scene.problems().isEmpty()
                                ? 0
                                : document.scene().instances().size())
                .filter(i -> sources.paths()
                        .tryResolve(
                                document.path(),
                                document.scene().instances().get(i).scene())
                        .filter(sources.all()::contains)
                        .isEmpty())
                .mapToObj(i -> document.locateInstance(i, "scene"))
                .collect(Collectors.toSet());
        scene.problems().stream()
                .filter(problem -> !reported.contains(problem.location()))
                .forEach(findings::add);
        for (int i = 0; i < document.scene().nodes().size(); i++) {
            int index = i;
            SceneNode node = document.scene().nodes().get(i);
            own(
                    document.path(),
                    node,
                    (key, path) -> key
                            ? document.toml()
                                    .locateKey(TomlWriter.append(List.of("node", index), path))
                                    .inNode(node.id())
                            : document.locateNode(index, path));
        }
        for (ExpandedNode node : scene.nodes()) {
            if (node.origin() != null && !node.origin().overridden().isEmpty())
                overridden(document, node, node.origin());
        }
        scripts.checkUse(document.path(), scene);
    }

    private void own(ResPath file, SceneNode node, Places places) {
        Optional<Diagnostic> fault = catalog.typeFault(node.type(), () -> places.of(false, "type"));
        fault.ifPresent(findings::add);
        if (node.script() != null) scripts.checkClass(file, node.script(), () -> places.of(false, "script", "class"));
        for (int c = 0; c < node.components().size(); c++) {
            int index = c;
            SceneScript component = node.components().get(c);
            scripts.checkClass(file, component, () -> places.of(false, "components", index, "class"));
            component
                    .props()
                    .forEach((name, value) -> field(
                            file,
                            component,
                            Set.of(),
                            component.className(),
                            name,
                            value,
                            key -> places.of(key, "components", index, "props", name)));
        }
        if (fault.isPresent()) return;
        node.props().forEach((name, value) -> property(file, node, name, value, key -> places.of(key, "props", name)));
        picture(node, name -> file, name -> places.of(false, "props", name), name -> true);
    }

    private void overridden(SceneDocument document, ExpandedNode expanded, ExpandedNode.Origin origin) {
        SceneNode node = expanded.node();
        BiFunction<String, Boolean, Location> place = (name, key) -> {
            List<Object> path =
                    document.overridePath(origin.instance(), origin.source().id() + "." + name);
            return (key ? document.toml().locateKey(path) : document.toml().locate(path)).inNode(node.id());
        };
        for (String name : origin.overridden()) {
            String[] parts = name.split("\\.", 2);
            TomlValue value = requireNonNull(document.scene()
                    .instances()
                    .get(origin.instance())
                    .overrides()
                    .get(origin.source().id() + "." + name));
            SceneScript component = node.components().stream()
                    .filter(each -> each.className().equals(parts[0]))
                    .findFirst()
                    .orElse(null);
            if (parts.length == 1) {
                property(expanded.file(), node, name, value, key -> place.apply(name, key));
            } else if (component == null) {
                findings.add(Diagnostic.error(
                        Diagnostic.Kind.SCENE,
                        place.apply(name, true),
                        "\"" + origin.source().id() + "\" has no component " + parts[0],
                        "Write \"id.property\", or \"id.Component.field\"."));
            } else if (!parts[1].equals("enabled")) {
                field(expanded.file(), component, Set.of(), parts[0], parts[1], value, key -> place.apply(name, key));
            }
        }
        picture(
                node,
                name -> origin.overridden().contains(name) ? document.path() : expanded.file(),
                name -> place.apply(name, false),
                origin.overridden()::contains);
    }

    private void property(
            ResPath file, SceneNode node, String name, TomlValue value, Function<Boolean, Location> place) {
        NodeType type = catalog.schema().type(node.type());
        if (type == null) return;
        if (catalog.typeOf(node.type(), name).isPresent()) {
            catalog.valueFault(node.type(), name, value, () -> place.apply(false))
                    .ifPresent(findings::add);
            return;
        }
        Set<String> known = new LinkedHashSet<>(catalog.customProperties().keySet());
        type.properties().forEach(property -> known.add(property.name()));
        if (name.startsWith(ShaderSource.PREFIX)) {
            Optional<List<Property>> uniforms = uniforms(file, node);
            Optional<Property> uniform = uniforms.orElse(List.of()).stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst();
            uniforms.orElse(List.of()).forEach(each -> known.add(each.name()));
            uniform.ifPresent(found -> checkType(name, value, found.type(), place));
            if (uniforms.isEmpty() || uniform.isPresent()) return;
        }
        field(file, node.script(), known, node.type(), name, value, place);
    }

    private void field(
            ResPath file,
            @Nullable SceneScript script,
            Set<String> otherNames,
            String owner,
            String name,
            TomlValue value,
            Function<Boolean, Location> place) {
        Optional<ResPath> path =
                script == null ? Optional.empty() : sources.paths().tryResolve(file, script.path());
        if (path.isPresent() && !sources.script(path.get()).compiles()) return;
        Map<String, ExportedField> exports =
                script == null || path.isEmpty() ? Map.of() : sources.exports(path.get(), script.className());
        ExportedField field = exports.get(name);
        if (field == null) {
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.SCENE,
                    place.apply(true),
                    owner + " has no property \"" + name + "\"",
                    "It is kept in the file, but nothing reads it.",
                    Suggestions.fix(
                            name,
                            Stream.concat(otherNames.stream(), exports.keySet().stream())
                                    .toList(),
                            "Declare it with pite.export in the script or under [props] in pite.toml, or remove it.")));
        } else {
            checkType(name, value, field.type(), place);
        }
    }

    private void checkType(String name, TomlValue value, PropertyType type, Function<Boolean, Location> place) {
        if (Values.typed(value, type).isPresent()) return;
        findings.add(Diagnostic.error(
                Diagnostic.Kind.SCENE,
                place.apply(false),
                name + " cannot be " + value.describe(),
                "Give it " + Values.describe(type) + "."));
    }

    /** Those of the node's shader. Empty if that cannot be read, which is reported elsewhere. */
    private Optional<List<Property>> uniforms(ResPath file, SceneNode node) {
        String shader =
                node.props().getOrDefault("shader", TomlValue.of("")).asText().orElse("");
        if (shader.isEmpty()) return Optional.of(List.of());
        return new Findings()
                .optional(() -> ShaderSource.parse(
                                sources.files().text(sources.paths().resolve(file, shader)))
                        .uniforms());
    }

    /**
     * The texture, atlas, frame and animation of a node.
     *
     * @param setHere whether this file gives a property, so that a fault among them is its own
     */
    private void picture(
            SceneNode node,
            Function<String, ResPath> fileOf,
            Function<String, Location> place,
            Predicate<String> setHere) {
        NodeType type = catalog.schema().type(node.type());
        if (type == null || type.property("atlas") == null) return;
        Function<String, String> text = name -> Optional.ofNullable(node.props().get(name))
                .flatMap(TomlValue::asText)
                .orElse("");
        String atlasPath = text.apply("atlas");
        Optional<AtlasFile> atlas =
                atlasPath.isEmpty() ? Optional.empty() : frames.atlas(fileOf.apply("atlas"), atlasPath);
        if (!atlasPath.isEmpty()
                && !text.apply("texture").isEmpty()
                && (setHere.test("atlas") || setHere.test("texture"))) {
            findings.add(Diagnostic.error(
                    Diagnostic.Kind.SCENE,
                    place.apply("atlas"),
                    "this sprite has both a texture and an atlas",
                    "Keep texture, or atlas with frame."));
        }
        for (Property property : type.properties()) {
            String name = property.name();
            boolean isAnimation = property.hint() == Hint.ATLAS_ANIMATION;
            if ((!isAnimation && property.hint() != Hint.ATLAS_FRAME) || !(setHere.test(name) || setHere.test("atlas")))
                continue;
            if (text.apply(name).isEmpty()) {
                if (!isAnimation
                        && !atlasPath.isEmpty()
                        && text.apply("texture").isEmpty()) {
                    findings.add(Diagnostic.error(
                            Diagnostic.Kind.SCENE,
                            place.apply("atlas"),
                            "this sprite has an atlas but no frame",
                            "Set " + name + " to one of the atlas's frames."));
                }
            } else if (atlasPath.isEmpty()) {
                findings.add(Diagnostic.error(
                        Diagnostic.Kind.SCENE,
                        place.apply(name),
                        name + " is set, but there is no atlas to take it from",
                        "Set atlas too, or remove " + name + "."));
            } else {
                atlas.ifPresent(
                        found -> frames.checkName(found, isAnimation, text.apply(name), () -> place.apply(name)));
            }
        }
    }
}
