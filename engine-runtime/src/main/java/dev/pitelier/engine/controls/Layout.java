package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import dev.pitelier.engine.view.Screen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps anchors and containers in force. It works only when something that they depend on has changed. */
final class Layout implements TreeListener {
    private final Screen screen;
    private final NodeList controls;
    private final NodeList containers;
    private final Changes changed;
    private final List<Node> unarranged = new ArrayList<>();
    private double screenWidth;
    private double screenHeight;
    private boolean reparented;

    Layout(App app) {
        Tree tree = app.get(Tree.class);
        screen = app.get(Screen.class);
        controls = tree.list(Controls.CONTROL);
        containers = tree.list(Containers.CONTAINER);
        changed = tree.track(Controls.CONTROL)
                .of(Controls.SIZE, Controls.ANCHOR, Controls.EXPAND, Nodes.VISIBLE, Nodes.POSITION)
                .of(Containers.SPACING, Containers.PADDING, Containers.JUSTIFY, Containers.ALIGN);
        tree.listen(this);
    }

    @Override
    public void exiting(Node node) {
        queue(node.parent());
    }

    @Override
    public void moved(Node node) {
        reparented |= node.isA(Controls.CONTROL);
    }

    void update() {
        if (screen.width() != screenWidth || screen.height() != screenHeight) {
            screenWidth = screen.width();
            screenHeight = screen.height();
            for (int i = 0; i < controls.size(); i++) {
                place(controls.get(i));
            }
        }
        // The tree does not say which container a control left.
        for (int i = 0; reparented && i < containers.size(); i++) {
            queue(containers.get(i));
        }
        reparented = false;
        // Sizes only flow down the tree, and a write that changes nothing is not reported, so this ends.
        do {
            while (!unarranged.isEmpty()) {
                Containers.arrange(unarranged.remove(unarranged.size() - 1));
            }
            for (Node node = changed.poll(); node != null; node = changed.poll()) {
                place(node);
                for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
                    place(child);
                }
            }
        } while (!unarranged.isEmpty());
    }

    private void place(@Nullable Node node) {
        if (node == null || !node.isA(Controls.CONTROL) || queue(node.parent())) {
            return;
        }
        Node parent = node.parent();
        Node frame = parent != null && parent.isA(Controls.CONTROL) ? parent : null;
        double width = frame == null ? screenWidth : frame.x(Controls.SIZE);
        double height = frame == null ? screenHeight : frame.y(Controls.SIZE);
        Anchor anchor = Anchor.named(node.text(Controls.ANCHOR));
        node.set(
                Controls.SIZE,
                anchor.wide ? width : node.x(Controls.SIZE),
                anchor.tall ? height : node.y(Controls.SIZE));
        node.anchorAt(anchor.x * (width - node.x(Controls.SIZE)) / 2, anchor.y * (height - node.y(Controls.SIZE)) / 2);
    }

    /** Returns whether the node is a container. */
    private boolean queue(@Nullable Node node) {
        if (node == null || !node.isA(Containers.CONTAINER)) {
            return false;
        }
        if (unarranged.isEmpty() || !unarranged.get(unarranged.size() - 1).equals(node)) {
            unarranged.add(node);
        }
        return true;
    }
}
