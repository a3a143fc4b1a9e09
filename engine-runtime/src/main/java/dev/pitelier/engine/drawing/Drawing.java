package dev.pitelier.engine.drawing;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import dev.pitelier.engine.view.Layers;
import dev.pitelier.engine.view.Screen;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The painters of the nodes in the tree, as a resource. Plugins add theirs when their own resource is made. */
public final class Drawing {
    private record Kind(NodeType type, Function<Node, Painter> maker) {}

    final List<Space> spaces = new ArrayList<>();
    final List<Consumer<Canvas>> overlays = new ArrayList<>();

    private final List<Kind> kinds = new ArrayList<>();
    private final Space world = new Space(null);
    private final Store<Drawable> drawables;
    private final Store<Space> spacesByHolder;
    private final Screen screen;
    private final Pictures pictures;
    private final Changes edited;
    private final Changes restyled;
    private final Changes moved;
    private final List<Drawable> unmeasured = new ArrayList<>();
    private final Bounds scratch = new Bounds();
    private int serials;
    private boolean showsColliders;

    Drawing(App app) {
        Tree tree = app.get(Tree.class);
        drawables = app.store(Drawable.class);
        spacesByHolder = app.store(Space.class);
        screen = app.get(Screen.class);
        pictures = app.get(Pictures.class);
        edited = tree.track(Nodes.NODE_2D).of(contentProperties(app.get(Schema.class)));
        restyled = tree.track(Nodes.NODE_2D).of(Nodes.BLEND_MODE, Nodes.FILTER, Nodes.Y_SORT, Layers.LAYER);
        moved = tree.track(Nodes.NODE_2D).ofDrawnTransform();
        spaces.add(world);
        tree.listen(new Arrivals());
        app.get(Content.class).onPatch(patch -> {
            if (patch.settings() != null
                    || patch.paths().size()
                            > patch.scenes().size() + patch.modules().size()) {
                refreshAll();
            }
        });
    }

    /** Gives each node of a type that descends from Node2D a painter, as it enters the tree. */
    public void paint(NodeType type, Function<Node, Painter> maker) {
        kinds.add(new Kind(type, maker));
    }

    /** Gives a Node2D in the tree one more painter, until it is detached or the node leaves. Later ones draw on top. */
    public void attach(Node node, Painter painter) {
        Drawable drawable = new Drawable(node, painter, serials++, world);
        drawable.sibling = drawables.get(node.entity());
        drawables.put(node.entity(), drawable);
        queue(drawable);
    }

    @SuppressWarnings("ReferenceEquality")
    public void detach(Node node, Painter painter) {
        Drawable previous = null;
        for (Drawable each = drawables.get(node.entity()); each != null; previous = each, each = each.sibling) {
            if (each.painter == painter) {
                drop(each);
                if (previous != null) {
                    previous.sibling = each.sibling;
                } else if (each.sibling != null) {
                    drawables.put(node.entity(), each.sibling);
                } else {
                    drawables.remove(node.entity());
                }
                return;
            }
        }
    }

    /** Has a node's painters measured again, after a change that is not in its properties. */
    public void refresh(Node node) {
        for (Drawable each = drawables.get(node.entity()); each != null; each = each.sibling) {
            queue(each);
        }
    }

    /** Adds something that is drawn over every frame, in the world's space. {@link Canvas#visibleArea} bounds it. */
    public void overlay(Consumer<Canvas> painter) {
        overlays.add(painter);
    }

    /** Whether the author asked to see collision shapes. */
    public boolean showsColliders() {
        return showsColliders;
    }

    public void showColliders(boolean shown) {
        showsColliders = shown;
    }

    /** The rectangle that a node draws in, in its own space; null when it draws nothing, or everywhere. */
    public @Nullable Bounds boundsOf(Node node) {
        measure();
        Bounds all = null;
        for (Drawable each = drawables.get(node.entity()); each != null; each = each.sibling) {
            if (!each.empty && !each.everywhere) {
                all = all == null ? Bounds.empty() : all;
                all.include(each.centerX - each.halfWidth, each.centerY - each.halfHeight);
                all.include(each.centerX + each.halfWidth, each.centerY + each.halfHeight);
            }
        }
        return all;
    }

    /** For an editor, which shows every layer as the world: the nodes that draw at a point, the topmost first. */
    public List<Node> pick(double x, double y) {
        measure();
        followMoves(null);
        List<Drawable> hits = new ArrayList<>();
        for (Space space : spaces) {
            space.pick(x, y, hits);
        }
        // A light is wide and drawn last, but it is seldom what a click means.
        hits.sort((a, b) -> a.pass == b.pass ? DrawOrder.compare(b, a) : a.pass - b.pass);
        Set<Node> nodes = new LinkedHashSet<>();
        hits.forEach(hit -> nodes.add(hit.node));
        return new ArrayList<>(nodes);
    }

    /** Measures what changed. It runs in frames that are not drawn too, so that a missing image is always reported. */
    void measure() {
        if (pictures.restoreIfLost()) {
            refreshAll();
        }
        for (Node node = restyled.poll(); node != null; node = restyled.poll()) {
            restyle(node);
        }
        for (Node node = edited.poll(); node != null; node = edited.poll()) {
            refresh(node);
        }
        for (int i = 0; i < unmeasured.size(); i++) {
            Drawable drawable = unmeasured.get(i);
            if (!drawable.detached) {
                measure(drawable);
            }
        }
        unmeasured.clear();
    }

    /** Brings every space up to date with what moved, after {@link #measure}. A frame passes its list. */
    void followMoves(@Nullable DrawList list) {
        for (Node node = moved.poll(); node != null; node = moved.poll()) {
            for (Drawable each = drawables.get(node.entity()); each != null; each = each.sibling) {
                if (each.roams()) {
                    continue;
                }
                if (list == null) {
                    each.space.update(each);
                } else {
                    each.space.follow(each, list);
                }
            }
        }
    }

    private void measure(Drawable drawable) {
        if (drawable.unstyled) {
            drawable.space.remove(drawable);
            drawable.space = spaceOf(Layers.holderOf(drawable.node));
            drawable.inherit(screen.isSmooth());
        }
        drawable.measure(scratch);
        drawable.space.update(drawable);
    }

    private Space spaceOf(@Nullable Node holder) {
        Space space = holder == null ? world : spacesByHolder.get(holder.entity());
        return Objects.requireNonNull(space);
    }

    private void restyle(Node node) {
        for (Drawable each = drawables.get(node.entity()); each != null; each = each.sibling) {
            each.unstyled = true;
            queue(each);
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
            restyle(child);
        }
    }

    private void refreshAll() {
        for (int i = 0; i < drawables.size(); i++) {
            for (Drawable each = drawables.valueAt(i); each != null; each = each.sibling) {
                each.unstyled = true;
                queue(each);
            }
        }
    }

    private void queue(Drawable drawable) {
        if (!drawable.unmeasured) {
            drawable.unmeasured = true;
            unmeasured.add(drawable);
        }
    }

    private static void drop(Drawable drawable) {
        drawable.detached = true;
        drawable.space.remove(drawable);
    }

    /** The properties that may change what a painter draws, as opposed to where. */
    private static Property[] contentProperties(Schema schema) {
        List<Property> properties = new ArrayList<>(List.of(Nodes.Z_INDEX));
        for (NodeType type : schema.types()) {
            if (!Nodes.NODE_2D.isA(type)) {
                properties.addAll(type.ownProperties());
            }
        }
        return properties.toArray(new Property[0]);
    }

    private final class Arrivals implements TreeListener {
        @Override
        public void entered(Node node) {
            if (node.isA(Layers.CANVAS_LAYER) || node.isA(Layers.PARALLAX)) {
                Space space = new Space(node);
                spacesByHolder.put(node.entity(), space);
                spaces.add(space);
            }
            for (int i = 0; i < kinds.size(); i++) {
                if (node.isA(kinds.get(i).type)) {
                    attach(node, kinds.get(i).maker.apply(node));
                }
            }
        }

        @Override
        public void exiting(Node node) {
            for (Drawable each = drawables.get(node.entity()); each != null; each = each.sibling) {
                drop(each);
            }
            Space space = spacesByHolder.get(node.entity());
            if (space != null) {
                spaces.remove(space);
            }
        }
    }
}
