package dev.pitelier.engine.sketch;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls every {@code _draw}, and is the canvas that they are given. */
final class Sketchbook extends ScriptObject {
    static final String CLASS_NAME = "Canvas2D";
    static final Hook DRAW = Hook.of(
            "_draw(canvas: Canvas2D)",
            "Draws shapes and text around the node. Called on every frame while it is visible.");

    final Fonts fonts;
    final Pictures pictures;

    private final App app;
    private final Drawing drawing;
    private final Store<Sketch> sketches;
    private final List<Sketch> open = new ArrayList<>();
    private final Object[] arguments = {this};
    private final Consumer<Node> recorder = this::record;
    private @Nullable Node current;
    private int frame;

    Sketchbook(App app) {
        super(CLASS_NAME);
        this.app = app;
        fonts = app.get(Fonts.class);
        pictures = app.get(Pictures.class);
        drawing = app.get(Drawing.class);
        sketches = app.store(Sketch.class);
    }

    /** Records this frame's sketches, and drops those that nobody drew again. */
    void recordAll() {
        frame++;
        app.get(Hooks.class).forEach(DRAW, recorder);
        int kept = 0;
        for (int i = 0; i < open.size(); i++) {
            Sketch sketch = open.get(i);
            if (sketch.drawnInFrame == frame) {
                open.set(kept++, sketch);
                drawing.refresh(sketch.node);
            } else {
                drop(sketch);
            }
        }
        while (open.size() > kept) {
            open.remove(open.size() - 1);
        }
    }

    /** The sketch that a call draws in, given the place of its {@code z_index} argument. */
    Sketch sketchFor(Call call, int zArgument) {
        Node node = current;
        if (node == null || !node.isInTree()) {
            throw ScriptError.runtime("The canvas works only inside _draw. Keep what to draw, and draw it there.");
        }
        boolean atNodeZ = call.isNone(zArgument);
        int z = atNodeZ ? 0 : call.integer(zArgument);
        Sketch sketch = sketches.get(node.entity());
        while (sketch != null && (sketch.atNodeZ != atNodeZ || sketch.z != z)) {
            sketch = sketch.sibling;
        }
        if (sketch == null) {
            sketch = new Sketch(node, atNodeZ, z, fonts);
            sketch.sibling = sketches.get(node.entity());
            sketches.put(node.entity(), sketch);
            open.add(sketch);
            drawing.attach(node, sketch);
        }
        if (sketch.drawnInFrame != frame) {
            sketch.drawnInFrame = frame;
            sketch.clear();
        }
        return sketch;
    }

    private void record(Node node) {
        if (node.isA(Nodes.NODE_2D) && node.global().isVisible()) {
            current = node;
            app.get(Hooks.class).call(node, DRAW, arguments);
            current = null;
        }
    }

    private void drop(Sketch sketch) {
        Node node = sketch.node;
        drawing.detach(node, sketch);
        Sketch first = sketches.get(node.entity());
        if (sketch.equals(first) && sketch.sibling == null) {
            sketches.remove(node.entity());
        } else if (sketch.equals(first) && sketch.sibling != null) {
            sketches.put(node.entity(), sketch.sibling);
        }
        for (Sketch each = first; each != null; each = each.sibling) {
            each.sibling = sketch.equals(each.sibling) ? sketch.sibling : each.sibling;
        }
    }
}
