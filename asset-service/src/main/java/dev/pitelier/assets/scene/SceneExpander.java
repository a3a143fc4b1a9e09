package dev.pitelier.assets.scene;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands instances. It reads each source scene once, so make a new one when files change. */
public final class SceneExpander {
    private static final String ENDLESS = "Expanding it would not end, or would use up the player's memory.";

    private final Function<ResPath, SceneDocument> loader;
    private final PathResolver paths;
    private final Map<ResPath, ExpandedScene> expanded = new HashMap<>();
    private final Map<ResPath, ProblemException> unreadable = new HashMap<>();
    private final List<ResPath> open = new ArrayList<>();

    public SceneExpander(ProjectFiles files) {
        this(path -> SceneDocument.load(files, path), new PathResolver(files));
    }

    public SceneExpander(Function<ResPath, SceneDocument> loader, PathResolver paths) {
        this.loader = loader;
        this.paths = paths;
    }

    /** Never throws: what cannot be expanded is in {@link ExpandedScene#problems}, and stands in the tree as a placeholder. */
    public ExpandedScene expand(SceneDocument document) {
        open.add(document.path());
        try {
            return new Expansion(document).run();
        } finally {
            open.removeLast();
        }
    }

    /** @throws ProblemException with no location, if the scene cannot be instanced here */
    public ExpandedScene source(ResPath path) {
        if (open.contains(path)) {
            String cycle = Stream.concat(open.stream().skip(open.indexOf(path)), Stream.of(path))
                    .map(ResPath::path)
                    .collect(Collectors.joining(" -> "));
            throw endless("scenes instance each other in a cycle: " + cycle, "Remove one of these instances.");
        }
        if (unreadable.containsKey(path)) throw unreadable.get(path);
        ExpandedScene scene = expanded.get(path);
        if (open.size() + (scene == null ? 0 : scene.instanceDepth()) > Limits.INSTANCE_DEPTH) {
            throw endless(
                    "instances are nested deeper than the limit of " + Limits.INSTANCE_DEPTH,
                    "Flatten some of these scenes.");
        }
        if (scene != null) return scene;
        try {
            scene = expand(loader.apply(path));
        } catch (ProblemException broken) {
            ProblemException problem = refusal(
                    path + " cannot be instanced: " + broken.diagnostic().message(),
                    broken.diagnostic().location().line() == 0
                            ? broken.diagnostic().fix()
                            : "Mend " + broken.diagnostic().location() + ".");
            unreadable.put(path, problem);
            throw problem;
        }
        expanded.put(path, scene);
        return scene;
    }

    private static ProblemException refusal(String message, String fix) {
        return new ProblemException(Diagnostic.Kind.SCENE, Location.PROJECT, message, fix);
    }

    /** A cycle or a limit. Unlike other faults, it is reported in every scene that leads to it. */
    private static ProblemException endless(String message, String fix) {
        return new ProblemException(new Diagnostic(
                Diagnostic.Severity.ERROR, Diagnostic.Kind.SCENE, Location.PROJECT, message, ENDLESS, fix));
    }

    private final class Expansion {
        private final SceneDocument document;
        private final Scene scene;
        private final Map<String, ExpandedNode> nodes = new LinkedHashMap<>();
        private final Map<String, Integer> depths = new HashMap<>();
        private final Set<String> ownIds = new LinkedHashSet<>();
        private final List<Diagnostic> problems = new ArrayList<>();
        private int instanceDepth;
        private @Nullable Diagnostic endless;

        Expansion(SceneDocument document) {
            this.document = document;
            scene = document.scene();
            scene.nodes().forEach(node -> ownIds.add(node.id()));
        }

        ExpandedScene run() {
            if (!ownIds.contains(scene.root())) {
                error(
                        document.toml().locate(List.of("root")),
                        "no node has the id \"" + scene.root() + "\"",
                        Suggestions.fix(scene.root(), ownIds, "Set root to the id of the scene's first node."));
            }
            for (int i = 0; i < scene.nodes().size(); i++)
                addOwn(i, scene.nodes().get(i));
            for (int i = 0; i < scene.instances().size(); i++)
                addInstance(i, scene.instances().get(i));
            return new ExpandedScene(scene.root(), nodes, List.copyOf(problems), instanceDepth, endless);
        }

        private void addOwn(int index, SceneNode node) {
            String parent = node.parent();
            boolean isRoot = node.id().equals(scene.root());
            if (isRoot && parent != null) {
                error(
                        document.locateNode(index, "parent"),
                        "the root cannot have a parent",
                        "Remove this line, or name another node as root.");
            } else if (!isRoot && parent == null && ownIds.contains(scene.root())) {
                problems.add(Diagnostic.warning(
                        Diagnostic.Kind.SCENE,
                        document.locateNode(index),
                        "\"" + node.id() + "\" has no parent, and is not the root",
                        "No path leads to it from the root.",
                        "Add parent = \"" + scene.root() + "\"."));
            } else if (parent != null && !nodes.containsKey(parent)) {
                badParent(document.locateNode(index, "parent"), parent, node.id());
            }
            String linked = isRoot ? null : parent != null && nodes.containsKey(parent) ? parent : scene.root();
            SceneNode shown = Objects.equals(linked, parent) ? node : placed(node, node.id(), node.name(), linked);
            if (!add(new ExpandedNode(shown, document.path(), null))) tooDeep(document.locateNode(index, "parent"));
        }

        private void badParent(Location at, String parent, String child) {
            if (parent.equals(child)) error(at, "a node cannot be its own parent", "Name a node above it in the file.");
            else if (ownIds.contains(parent))
                error(
                        at,
                        "the parent \"" + parent + "\" comes after its child",
                        "Move this node below \"" + parent + "\" in the file.");
            else
                error(
                        at,
                        "no node has the id \"" + parent + "\"",
                        Suggestions.fix(parent, ownIds, "A parent is named by its id, not by its name."));
        }

        private void tooDeep(Location at) {
            error(
                    at,
                    "the tree is deeper than the limit of " + Limits.TREE_DEPTH + " levels",
                    "Give these nodes a parent nearer the root.");
        }

        /** False for the first node past the depth limit on its branch. */
        private boolean add(ExpandedNode node) {
            int depth = depths.getOrDefault(node.node().parent(), 0) + 1;
            depths.put(node.id(), depth);
            nodes.put(node.id(), node);
            return depth != Limits.TREE_DEPTH + 1;
        }

        private void addInstance(int index, SceneInstance instance) {
            String parent = requireNonNullElse(instance.parent(), scene.root());
            if (instance.parent() != null && !nodes.containsKey(parent)) {
                badParent(document.locateInstance(index, "parent"), parent, "");
                parent = scene.root();
            }
            ResPath path = null;
            try {
                path = paths.resolve(document.path(), instance.scene());
                ExpandedScene source = source(path);
                if (source.endless() != null) throw new ProblemException(source.endless());
                if (source.find(source.root()).isEmpty())
                    throw refusal(path + " has no root node", "Mend its key root.");
                if (nodes.size() + source.nodes().size() > Limits.SCENE_NODES) {
                    throw endless(
                            "with this instance the scene has more than the limit of 200,000 nodes",
                            "Use fewer instances, or spawn them as they are needed.");
                }
                for (ExpandedNode node : source.nodes()) {
                    if (nodes.containsKey(instance.prefix() + node.id())) {
                        throw refusal(
                                "this instance repeats the id \"" + instance.prefix() + node.id() + "\"",
                                "Give it a prefix of its own.");
                    }
                }
                instanceDepth = Math.max(instanceDepth, source.instanceDepth() + 1);
                graft(index, instance, path, source, parent);
            } catch (ProblemException problem) {
                problems.add(problem.diagnostic().at(document.locateInstance(index, "scene")));
                if (problem.diagnostic().why().equals(ENDLESS)) endless = problem.diagnostic();
                String id = Scene.idFor(instance.prefix() + "missing", nodes.keySet());
                SceneNode missing = SceneNode.of(
                        id,
                        ExpandedNode.MISSING_TYPE,
                        requireNonNullElse(instance.name(), instance.scene()),
                        parent,
                        Map.of());
                add(new ExpandedNode(
                        missing, document.path(), new ExpandedNode.Origin(index, path, id, missing, Set.of())));
            }
        }

        private void graft(int index, SceneInstance instance, ResPath path, ExpandedScene source, String parent) {
            Map<String, Map<String, TomlValue>> overrides = new HashMap<>();
            instance.overrides().forEach((key, value) -> {
                int dot = key.indexOf('.');
                String id = dot < 0 ? key : key.substring(0, dot);
                if (dot > 0 && source.find(id).isPresent()) {
                    overrides.computeIfAbsent(id, each -> new LinkedHashMap<>()).put(key.substring(dot + 1), value);
                    return;
                }
                Location at = document.toml().locateKey(document.overridePath(index, key));
                if (dot < 0)
                    error(
                            at,
                            "the override \"" + key + "\" names no node",
                            "Write \"" + source.root() + "." + key + "\".");
                else
                    error(
                            at,
                            path + " has no node with the id \"" + id + "\"",
                            Suggestions.fix(id, source.ids(), "Use an id from that scene, without the prefix."));
            });
            String prefix = instance.prefix();
            String rootId = prefix + source.root();
            for (ExpandedNode each : source.nodes()) {
                SceneNode node = each.node();
                Map<String, TomlValue> own = overrides.getOrDefault(node.id(), Map.of());
                SceneNode placed = node.id().equals(source.root())
                        ? placed(node, rootId, requireNonNullElse(instance.name(), node.name()), parent)
                        : placed(node, prefix + node.id(), node.name(), prefix + node.parent());
                if (!add(new ExpandedNode(
                        overridden(placed, own),
                        each.file(),
                        new ExpandedNode.Origin(index, path, rootId, node, own.keySet())))) {
                    tooDeep(document.locateInstance(index, "scene"));
                }
            }
        }

        private void error(Location at, String message, String fix) {
            problems.add(Diagnostic.error(Diagnostic.Kind.SCENE, at, message, fix));
        }
    }

    private static SceneNode placed(SceneNode node, String id, String name, @Nullable String parent) {
        return new SceneNode(
                id, node.type(), name, parent, node.props(), node.script(), node.components(), node.groups());
    }

    private static SceneNode overridden(SceneNode node, Map<String, TomlValue> overrides) {
        if (overrides.isEmpty()) return node;
        Map<String, TomlValue> props = new LinkedHashMap<>(node.props());
        List<SceneScript> components = new ArrayList<>(node.components());
        List<String> groups = node.groups();
        for (var override : overrides.entrySet()) {
            String key = override.getKey();
            TomlValue value = override.getValue();
            int dot = key.indexOf('.');
            if (dot > 0)
                components.replaceAll(each -> each.className().equals(key.substring(0, dot))
                        ? withField(each, key.substring(dot + 1), value)
                        : each);
            else if (key.equals("groups") && value instanceof TomlValue.Array names)
                groups = names.items().stream()
                        .flatMap(name -> name.asText().stream())
                        .toList();
            else props.put(key, value);
        }
        return new SceneNode(
                node.id(),
                node.type(),
                node.name(),
                node.parent(),
                Collections.unmodifiableMap(props),
                node.script(),
                List.copyOf(components),
                groups);
    }

    private static SceneScript withField(SceneScript component, String field, TomlValue value) {
        if (field.equals("enabled") && value instanceof TomlValue.Bool flag)
            return new SceneScript(component.path(), component.className(), flag.value(), component.props());
        Map<String, TomlValue> props = new LinkedHashMap<>(component.props());
        props.put(field, value);
        return new SceneScript(
                component.path(), component.className(), component.enabled(), Collections.unmodifiableMap(props));
    }
}
