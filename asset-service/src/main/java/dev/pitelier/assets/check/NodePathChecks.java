package dev.pitelier.assets.check;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.assets.sources.Sources;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Whether the paths that scripts give to {@code get_node} lead to a node. A path that leaves its scene is not judged,
 * since it depends on where the scene is instanced; an id only has to be in some scene.
 */
final class NodePathChecks {
    private final Sources sources;
    private final Findings findings;
    private final Set<String> ids = new HashSet<>(Set.of("root"));
    private final Set<ScriptLiteral> byId = new LinkedHashSet<>();
    private final Set<ScriptLiteral> resolved = new HashSet<>();
    private final Map<ScriptLiteral, Diagnostic> misses = new LinkedHashMap<>();

    NodePathChecks(Sources sources, Findings findings) {
        this.sources = sources;
        this.findings = findings;
    }

    void see(ExpandedScene scene) {
        ids.addAll(scene.ids());
        scene.find(scene.root()).ifPresent(root -> ids.add(root.node().name()));
    }

    void check(ResPath file, ExpandedScene scene, ExpandedNode from, ScriptLiteral literal) {
        if (literal.text().startsWith("/")) {
            byId.add(literal);
            return;
        }
        if (resolved.contains(literal) || !scene.problems().isEmpty()) return;
        ExpandedNode at = from;
        for (String step : literal.text().split("/", -1)) {
            if (step.isEmpty() || step.equals(".")) continue;
            String parent = at.node().parent();
            if (step.equals("..") && parent == null) break;
            Optional<ExpandedNode> next = step.equals("..")
                    ? scene.find(requireNonNull(parent))
                    : scene.children(at.id()).stream()
                            .filter(child -> child.node().name().equals(step))
                            .findFirst();
            if (next.isEmpty()) {
                if (misses.containsKey(literal)) return;
                List<String> names = scene.children(at.id()).stream()
                        .map(child -> child.node().name())
                        .toList();
                misses.put(
                        literal,
                        Diagnostic.error(
                                Diagnostic.Kind.SCRIPT,
                                literal.location().inNode(from.id()),
                                "in " + file.path() + ", \"" + at.node().name() + "\" has no child named \"" + step
                                        + "\"",
                                Suggestions.fix(
                                        step,
                                        names,
                                        "Use the child's name, or a slash and its id, as in \"/player\".")));
                return;
            }
            at = next.get();
        }
        resolved.add(literal);
    }

    void finish() {
        for (ScriptLiteral literal : byId) {
            String id = literal.text().substring(1).split("/", 2)[0];
            if (id.isEmpty() || ids.contains(id) || ids.contains(literal.text().substring(1))) continue;
            misses.put(
                    literal,
                    Diagnostic.error(
                            Diagnostic.Kind.SCRIPT,
                            literal.location(),
                            "no scene has a node with the id \"" + id + "\"",
                            Suggestions.fix(id, ids, "After a leading slash comes a node's id, not its name.")));
        }
        boolean treeMayChange = !misses.isEmpty()
                && sources.list(FileKind.SCRIPT).stream()
                        .anyMatch(path ->
                                !path.isVendored() && sources.script(path).reshapesTree());
        misses.forEach((literal, miss) -> findings.add(
                treeMayChange || resolved.contains(literal)
                        ? Diagnostic.warning(
                                miss.kind(),
                                miss.location(),
                                miss.message(),
                                "This fails if it is reached before a script has added that node.",
                                miss.fix())
                        : miss));
    }
}
