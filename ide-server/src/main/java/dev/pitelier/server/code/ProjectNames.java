package dev.pitelier.server.code;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.InputMapFile;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.lsp.Cursor;
import dev.pitelier.lsp.Suggestion;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Completes what a string names: a file, a node or an action. It needs no Pyright. */
final class ProjectNames {
    private static final int MAX_SUGGESTIONS = 2_000;
    private static final Pattern NODE_CALL =
            Pattern.compile("\\b(get_node|get_node_or_null|has_node|child|node)\\(\\s*$");
    private static final Pattern ACTION_CALL = Pattern.compile("\\baction\\.\\w+\\([^()]*$");

    private ProjectNames() {}

    /** @param typed the string's content up to the cursor. Each suggestion replaces all of it */
    static List<Suggestion> suggest(EditorSession session, Cursor cursor, String typed) {
        String line = cursor.text()
                .lines()
                .skip(Math.max(0, cursor.line()))
                .findFirst()
                .orElse("");
        String before = line.substring(0, Math.clamp(cursor.character() - typed.length() - 1L, 0, line.length()));
        if (ACTION_CALL.matcher(before).find()) {
            return suggestions("action", InputMapFile.load(session.files()).actions().keySet().stream());
        }
        if (NODE_CALL.matcher(before).find()) {
            return suggestions("node", nodePaths(session, ResPath.of(cursor.path())));
        }
        boolean namesFile = typed.startsWith("res:") || (typed.length() >= 3 && ResPath.SCHEME.startsWith(typed));
        return namesFile
                ? suggestions(
                        "file",
                        session.files().list().stream()
                                .filter(path -> !path.extension().equals("toml"))
                                .map(ResPath::toString))
                : List.of();
    }

    private static List<Suggestion> suggestions(String kind, Stream<String> names) {
        return names.distinct()
                .limit(MAX_SUGGESTIONS)
                .map(name -> new Suggestion(
                        name, kind, name, (name.startsWith("/") || name.startsWith("..") ? "1" : "0") + name))
                .toList();
    }

    /** The paths that lead somewhere from a node which has this script. */
    private static Stream<String> nodePaths(EditorSession session, ResPath script) {
        Snapshot files = session.files();
        var resolver = new PathResolver(files);
        var expander = new SceneExpander(session::scene, resolver);
        var paths = new LinkedHashSet<String>();
        for (ResPath file : files.list()) {
            if (file.kind() != FileKind.SCENE) {
                continue;
            }
            try {
                SceneDocument document = session.scene(file);
                for (SceneNode node : document.scene().nodes()) {
                    boolean runsIt = Stream.concat(Stream.ofNullable(node.script()), node.components().stream())
                            .anyMatch(attached ->
                                    resolver.tryResolve(file, attached.path()).equals(Optional.of(script)));
                    if (runsIt && paths.size() < MAX_SUGGESTIONS) {
                        addReachable(expander.expand(document), node, paths);
                    }
                }
            } catch (ProblemException broken) {
                LoggerFactory.getLogger(ProjectNames.class).debug("A broken scene offers no names", broken);
            }
        }
        return paths.stream();
    }

    private static void addReachable(ExpandedScene scene, SceneNode node, Set<String> paths) {
        addBelow(scene, node.id(), "", paths);
        String parent = node.parent();
        if (parent != null) {
            scene.children(parent).stream()
                    .filter(sibling -> !sibling.id().equals(node.id()))
                    .forEach(sibling -> paths.add("../" + sibling.node().name()));
        }
        scene.ids().stream().limit(MAX_SUGGESTIONS).forEach(id -> paths.add("/" + id));
    }

    private static void addBelow(ExpandedScene scene, String id, String prefix, Set<String> paths) {
        for (ExpandedNode child : scene.children(id)) {
            if (paths.size() < MAX_SUGGESTIONS) {
                paths.add(prefix + child.node().name());
                addBelow(scene, child.id(), prefix + child.node().name() + "/", paths);
            }
        }
    }
}
