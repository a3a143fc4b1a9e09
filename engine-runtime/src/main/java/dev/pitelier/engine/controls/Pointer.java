package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.view.Layers;
import dev.pitelier.engine.view.View;
import org.jspecify.annotations.Nullable;

/** Works widgets with the mouse or a finger. It follows each event, so that no click is lost between two frames. */
final class Pointer {
    private final View view;
    private final Focus focus;
    private final Typing typing;
    private final NodeList widgets;
    private final NodeList panels;
    private final Affine fromWindow = new Affine();

    /** Nowhere until the mouse first moves. */
    private double mouseX = Double.NaN;

    private double mouseY;
    private double localX;
    private @Nullable Node hovered;
    private @Nullable Node held;

    Pointer(App app) {
        view = app.get(View.class);
        focus = app.get(Focus.class);
        typing = app.get(Typing.class);
        widgets = app.get(Tree.class).list(Widgets.WIDGET);
        panels = app.get(Tree.class).list(Controls.PANEL);
    }

    void take(InputEvent event) {
        if (event instanceof InputEvent.MouseMove move) {
            mouseX = move.x();
            mouseY = move.y();
            drag();
        } else if (event instanceof InputEvent.KeyChange change && change.key() == Key.MOUSE_LEFT) {
            hover();
            if (change.down()) {
                press();
            } else {
                release(true);
            }
        } else if (event instanceof InputEvent.FocusLost) {
            release(false);
        }
    }

    /** Also once a frame, since a control can move under a mouse that does not. */
    void hover() {
        Node top = Double.isNaN(mouseX) ? null : topmost(panels, topmost(widgets, null));
        Node widget = top != null && top.isA(Widgets.WIDGET) && Widgets.isUsable(top) ? top : null;
        if (hovered != null && !hovered.equals(widget)) {
            hovered.set(Widgets.HOVERED, false);
        }
        hovered = widget;
        if (widget != null) {
            widget.set(Widgets.HOVERED, true);
        }
    }

    private void press() {
        Node widget = hovered;
        held = widget;
        if (widget == null) {
            if (focus.wantsText()) {
                focus.give(null);
            }
            return;
        }
        if (widget.isA(Widgets.TEXT_INPUT) || focus.holder() != null) {
            focus.give(widget);
        }
        widget.set(Widgets.DOWN, true);
        if (widget.isA(Widgets.TEXT_INPUT) && isUnderMouse(widget)) {
            typing.click(widget, localX);
        }
        drag();
    }

    private void drag() {
        Node slider = held;
        if (slider != null && slider.isA(Widgets.SLIDER) && Widgets.isUsable(slider)) {
            isUnderMouse(slider);
            Sliding.dragTo(slider, localX);
        }
    }

    private void release(boolean counts) {
        Node widget = held;
        held = null;
        if (widget != null) {
            widget.set(Widgets.DOWN, false);
            if (counts && widget.equals(hovered) && widget.isA(Widgets.BUTTON)) {
                widget.emit(Widgets.PRESSED);
            }
        }
    }

    private @Nullable Node topmost(NodeList controls, @Nullable Node sofar) {
        Node top = sofar;
        for (int i = 0; i < controls.size(); i++) {
            Node control = controls.get(i);
            if (control != null
                    && control.global().isVisible()
                    && isUnderMouse(control)
                    && (top == null || isAbove(control, top))) {
                top = control;
            }
        }
        return top;
    }

    /** Also leaves the mouse's x within the control in {@link #localX}. */
    private boolean isUnderMouse(Node control) {
        view.toWindow(Layers.holderOf(control), fromWindow);
        fromWindow.setInverse(fromWindow);
        double x = fromWindow.x(mouseX, mouseY);
        double y = fromWindow.y(mouseX, mouseY);
        Transform place = control.global();
        localX = place.toLocalX(x, y);
        return place.scaleX() * place.scaleY() != 0
                && Math.abs(localX) <= control.x(Controls.SIZE) / 2
                && Math.abs(place.toLocalY(x, y)) <= control.y(Controls.SIZE) / 2;
    }

    private static boolean isAbove(Node a, Node b) {
        int order = Integer.compare(Layers.numberOf(a), Layers.numberOf(b));
        order = order == 0 ? Integer.compare(a.integer(Nodes.Z_INDEX), b.integer(Nodes.Z_INDEX)) : order;
        return (order == 0 ? Node.compareTreeOrder(a, b) : order) > 0;
    }
}
