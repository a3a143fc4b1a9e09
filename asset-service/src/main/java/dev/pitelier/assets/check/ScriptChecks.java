package dev.pitelier.assets.check;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.scripts.ScriptClass;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks scripts, and how they fit the nodes that carry them. */
final class ScriptChecks {
    private final Sources sources;
    private final InputMapFile input;
    private final Findings findings;
    private final NodePathChecks nodePaths;
    private final Map<ResPath, Integer> mostNodes = new TreeMap<>();
    private final Set<List<Object>> fitted = new HashSet<>();

    ScriptChecks(Sources sources, InputMapFile input, Findings findings) {
        this.sources = sources;
        this.input = input;
        this.findings = findings;
        nodePaths = new NodePathChecks(sources, findings);
    }

    void check(ResPath path) {
        ScriptFacts facts = sources.script(path);
        findings.addAll(facts.problems());
        boolean inputIsRead = input.problems().stream().noneMatch(Diagnostic::isError);
        for (ScriptLiteral literal : facts.literals()) {
            if (literal.role() != ScriptLiteral.Role.ACTION
                    || !inputIsRead
                    || input.actions().containsKey(literal.text())) continue;
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.SCRIPT,
                    literal.location(),
                    "there is no action \"" + literal.text() + "\"",
                    "It is never pressed.",
                    Suggestions.fix(
                            literal.text(), input.actions().keySet(), "Add it under [actions] in input.pite.toml.")));
        }
    }

    void checkClass(ResPath scene, SceneScript script, Supplier<Location> at) {
        sources.paths().tryResolve(scene, script.path()).ifPresent(path -> checkClass(path, script.className(), at));
    }

    private void checkClass(ResPath path, String name, Supplier<Location> at) {
        if (name.equals("emit") || name.equals("connect")) {
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.SCRIPT,
                    at.get(),
                    "a class should not be named " + name,
                    "That is the name of a signal's method.",
                    "Rename the class."));
        }
        ScriptFacts facts = sources.script(path);
        if (path.kind() != FileKind.SCRIPT
                || !facts.compiles()
                || facts.classNamed(name).isPresent()
                || facts.otherNames().contains(name)
                || facts.otherNames().contains("*")) return;
        List<String> names = facts.classes().stream().map(ScriptClass::name).toList();
        findings.add(Diagnostic.error(
                Diagnostic.Kind.SCRIPT,
                at.get(),
                path + " has no class " + (name.isEmpty() ? "for a node" : name),
                Suggestions.fix(
                        name,
                        names,
                        names.isEmpty()
                                ? "Add one, as in: class Player(pite.Node2D):"
                                : "Name one of: " + String.join(", ", names) + ".")));
    }

    void checkUse(ResPath file, ExpandedScene scene) {
        nodePaths.see(scene);
        Map<ResPath, Integer> counts = new HashMap<>();
        for (ExpandedNode node : scene.nodes()) {
            for (SceneScript script : Stream.concat(
                            Stream.ofNullable(node.node().script()), node.node().components().stream())
                    .toList()) {
                ResPath path = sources.paths()
                        .tryResolve(node.file(), script.path())
                        .filter(found -> found.kind() == FileKind.SCRIPT)
                        .orElse(null);
                if (path == null) continue;
                counts.merge(path, 1, Integer::sum);
                if (node.origin() != null || !script.equals(node.node().script())) continue;
                List<ScriptClass> lineage = sources.lineage(path, script.className());
                if (!lineage.isEmpty())
                    lineage.getFirst().nodePaths().forEach(literal -> nodePaths.check(file, scene, node, literal));
                if (fitted.add(List.of(path, script.className(), node.node().type())))
                    lineage.forEach(each -> checkLevel(each, node.node().type()));
            }
        }
        counts.forEach((path, count) -> mostNodes.merge(path, count, Math::max));
    }

    private void checkLevel(ScriptClass script, String typeName) {
        NodeType type = sources.catalog().schema().type(typeName);
        script.attributes().forEach((name, at) -> {
            Property property = type == null ? null : type.property(name);
            if (type == null
                    || property == null
                    || type.levelOf(property) <= sources.catalog().settings().apiLevel()) return;
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.SCRIPT,
                    at,
                    name + " is a property of " + typeName + " from API level " + type.levelOf(property) + " on",
                    "At this project's level it is an ordinary attribute, which the engine ignores.",
                    "To use the property, set pitelier_api = " + type.levelOf(property)
                            + " under [project] in pite.toml. Otherwise rename the attribute."));
        });
    }

    /** What can be said only after every scene has been seen. */
    void finish() {
        nodePaths.finish();
        for (PluginManifest plugin : sources.catalog().plugins()) {
            PluginManifest.entryPoints(plugin.data())
                    .forEach(entry -> checkClass(
                            ResPath.of(entry.path()), entry.className(), PluginManifest.pathOf(plugin.id())::location));
        }
        mostNodes.forEach((path, count) -> {
            Location global = sources.script(path).global();
            if (count < 2 || global == null) return;
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.SCRIPT,
                    global,
                    "this script is on " + count + " nodes, which share its globals",
                    "A script runs once for the whole game, where Pite ran it once for each node.",
                    "Keep what belongs to one node on self."));
        });
    }
}
