package dev.pitelier.engine.scene;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads the pack's scenes into the tree, as a resource. */
public final class Scenes {
    /** Hears of whole scenes. */
    public interface Listener {
        /** A scene became the current one, and its nodes are ready. */
        default void loaded(String path) {}

        /** The current scene was edited, and the tree is about to follow. */
        default void rebuilding() {}

        /** The current scene was edited, and the tree has been brought in line. */
        default void rebuilt() {}
    }

    private final Tree tree;
    private final Content content;
    private final Schema schema;
    private final Console console;
    private final Map<String, Blueprint> blueprints = new HashMap<>();
    private final List<Listener> listeners = new ArrayList<>();
    private String current = "";
    private @Nullable Blueprint loaded;
    private @Nullable String next;

    public Scenes(App app) {
        tree = app.get(Tree.class);
        content = app.get(Content.class);
        schema = app.get(Schema.class);
        console = app.get(Console.class);
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** The path of the current scene. */
    public String current() {
        return current;
    }

    /** Replaces the current scene now. If that fails, the console says why and the tree is empty. */
    public void load(String path) {
        current = path;
        loaded = null;
        tree.setRoot(null);
        try {
            Blueprint blueprint = blueprint(path);
            tree.setRoot(blueprint.create(tree, ""));
            loaded = blueprint;
        } catch (TreeException e) {
            console.error(path, "", String.valueOf(e.getMessage()));
            return;
        }
        for (Listener listener : listeners) {
            listener.loaded(path);
        }
    }

    /** Replaces the current scene at the end of the frame. Throws {@link TreeException} now if it cannot be made. */
    public void change(String path) {
        blueprint(path);
        next = path;
    }

    /** Makes a copy of a scene outside the tree, with ids of its own. */
    public Node instantiate(String path) {
        return blueprint(path).create(tree, tree.nextIdSuffix());
    }

    /** For the frame loop: carries out {@link #change}. */
    public void changeIfAsked() {
        String path = next;
        if (path != null) {
            next = null;
            tree.setPaused(false);
            load(path);
        }
    }

    /** For the frame loop: follows a patch, once every plugin has heard of it. A broken edit changes nothing. */
    public void follow(Pack patch) {
        if (patch.scenes().isEmpty() && patch.settings() == null) {
            return;
        }
        blueprints.clear();
        try {
            Blueprint old = loaded;
            Blueprint edited = blueprint(current);
            if (edited.equals(old)) {
                return;
            }
            Rebuild rebuild = new Rebuild(tree, edited);
            if (old == null || !rebuild.isPossible()) {
                load(current);
                return;
            }
            loaded = edited;
            for (Listener listener : listeners) {
                listener.rebuilding();
            }
            rebuild.apply(old);
        } catch (TreeException e) {
            console.error(current, "", String.valueOf(e.getMessage()));
            return;
        }
        for (Listener listener : listeners) {
            listener.rebuilt();
        }
    }

    private Blueprint blueprint(String path) {
        Blueprint blueprint = blueprints.get(path);
        if (blueprint == null) {
            blueprint = new Expander(content, schema, console).expand(path);
            blueprints.put(path, blueprint);
        }
        return blueprint;
    }
}
