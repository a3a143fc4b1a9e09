package dev.pitelier.web.browser;

import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.NodeState;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.shaders.ShaderSource;
import dev.pitelier.engine.streaming.Worlds;
import dev.pitelier.engine.tilemap.LoadedMaps;
import dev.pitelier.engine.tilemap.TileMaps;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** A scene with scripts off, for an editor's viewport: {@code EditSession} in engine.ts, which documents its methods. */
public final class EditSession {
    private final Host host;
    private final WebWorkers.Pools workers;
    private Game game;
    private double pixelRatio = 1;
    private double viewX;
    private double viewY;
    private double zoom = 1;
    private boolean colliders = true;

    EditSession(Host host, Pack pack, String scene, WebWorkers.Pools workers) {
        this.workers = workers;
        this.host = host;
        game = open(pack, scene);
    }

    @JSExport
    public String project() {
        return Json.project(game.app().get(Content.class));
    }

    @JSExport
    public void resize(double width, double height, double ratio) {
        pixelRatio = ratio;
    }

    @JSExport
    public void draw() {
        settle();
        game.redraw();
    }

    @JSExport
    public boolean isStreaming() {
        return game.app().get(Worlds.class).isBusy();
    }

    @JSExport
    public boolean load(Int8Array bytes) {
        Pack pack = Exports.readPack(host, bytes);
        if (pack != null) {
            apply(pack.since(game.app().get(Content.class).pack()), true);
        }
        return pack != null;
    }

    @JSExport
    public boolean patch(Int8Array bytes) {
        Pack patch = Exports.readPack(host, bytes);
        if (patch != null) {
            apply(patch, !patch.scenes().isEmpty() || !patch.removed().isEmpty());
        }
        return patch != null;
    }

    @JSExport
    public void openScene(String path) {
        game.loadScene(path);
    }

    @JSExport
    public void setView(double x, double y, double scale) {
        viewX = x;
        viewY = y;
        zoom = scale;
    }

    @JSExport
    public void showColliders(boolean shown) {
        colliders = shown;
    }

    @JSExport
    public boolean setProperty(String id, String key, String kind, double x, double y, String text) {
        Node node = game.tree().find(id);
        Value given = switch (kind) {
            case "boolean" -> new Value.Bool(x != 0);
            case "number" -> Math.floor(x) == x && Math.abs(x) < 1e15 ? new Value.Int((long) x) : new Value.Real(x);
            case "vector" -> new Value.Vec(x, y);
            default -> new Value.Text(text);
        };
        if (node != null && key.startsWith(ShaderSource.PREFIX)) {
            node.setExtra(key, given);
            return true;
        }
        Property property = node == null ? null : node.type().property(key);
        Value value = property == null ? null : property.type().coerce(given);
        if (node == null || property == null || value == null) {
            return false;
        }
        node.set(property, value);
        return true;
    }

    @JSExport
    public void setCell(String id, int layer, int column, int row, String frame, int flips) {
        Node node = game.tree().find(id);
        if (node == null || !node.isA(TileMaps.TILE_MAP_2D)) {
            return;
        }
        try {
            game.app().get(LoadedMaps.class).setCell(node, layer, column, row, frame.isEmpty() ? null : frame, flips);
        } catch (ScriptError refused) {
            node.warn(String.valueOf(refused.getMessage()));
        }
    }

    @JSExport
    public String nodes() {
        settle();
        Json json = new Json().open('[');
        for (NodeState state : game.snapshot()) {
            Node node = Objects.requireNonNull(game.tree().find(state.id()));
            Transform at = node.global();
            json.open('{').node(state).key("visible").bool(at.isVisible()).key("matrix");
            if (node.isA(Nodes.NODE_2D)) {
                json.open('[')
                        .number(at.a())
                        .number(at.b())
                        .number(at.c())
                        .number(at.d())
                        .number(at.x())
                        .number(at.y())
                        .close(']');
            } else {
                json.text(null);
            }
            writeBounds(json.key("bounds"), game.app().get(Drawing.class).boundsOf(node));
            json.close('}');
        }
        return json.close(']').toString();
    }

    @JSExport
    public String pick(double x, double y) {
        settle();
        Json json = new Json().open('[');
        game.app().get(Drawing.class).pick(x, y).forEach(node -> json.text(node.id()));
        return json.close(']').toString();
    }

    private Game open(Pack pack, String scene) {
        Game game = Exports.builder(host, pack, scene)
                .resource(Workers.class, new WebWorkers(workers.next()))
                .scriptsOff()
                .build();
        game.start();
        return game;
    }

    /** Reopening also undoes what {@link #setProperty} showed and the edit did not keep. */
    private void apply(Pack patch, boolean reopens) {
        String scene = game.app().get(Scenes.class).current();
        if (patch.plugins() != null || patch.settings() != null) {
            // These can bring node types, which only a new game learns of.
            game = open(game.app().get(Content.class).pack().with(patch), scene);
            return;
        }

        game.patch(patch);
        if (reopens) {
            game.loadScene(scene);
        }
    }

    private void settle() {
        // Controls are laid out for the project's window, whatever the size of the viewport.
        Settings settings = game.app().get(Content.class).settings();
        game.input(new InputEvent.Resize(settings.windowWidth(), settings.windowHeight(), pixelRatio));
        game.app().get(View.class).fix(viewX, viewY, zoom);
        game.app().get(Drawing.class).showColliders(colliders);
        game.frame(0, false);
    }

    private static void writeBounds(Json json, @Nullable Bounds bounds) {
        if (bounds == null) {
            json.text(null);
            return;
        }
        json.open('{').key("x").number(bounds.left).key("y").number(bounds.top);
        json.key("w")
                .number(bounds.right - bounds.left)
                .key("h")
                .number(bounds.bottom - bounds.top)
                .close('}');
    }
}
