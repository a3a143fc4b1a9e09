package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.view.Layers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The widget that keys and gamepads work, as a resource. None has it until the game or the Tab key gives it, so that
 * Space in a game with a stray button only jumps.
 */
public final class Focus {
    /** How much worse a neighbour is for lying to the side than for lying ahead. */
    private static final double SIDEWAYS_COST = 3;

    private final Input input;
    private final Typing typing;
    private final NodeList widgets;
    private final Changes appeared;
    private final Store<Shown> shown;
    private final boolean tabEnters;
    private @Nullable Node holder;

    /** Marks an autofocus widget that has had its turn since it appeared. */
    private enum Shown {
        YES
    }

    Focus(App app) {
        Tree tree = app.get(Tree.class);
        input = app.get(Input.class);
        typing = app.get(Typing.class);
        widgets = tree.list(Widgets.WIDGET);
        appeared = tree.track(Widgets.WIDGET)
                .of(Widgets.AUTOFOCUS, Widgets.DISABLED)
                .ofGlobalTransform();
        shown = app.store(Shown.class);
        tabEnters = app.get(Content.class).settings().apiLevel() >= ApiLevel.ONE;
    }

    /** Whether a text input has it, so that a phone should show its keyboard. */
    public boolean wantsText() {
        return holder != null && holder.isA(Widgets.TEXT_INPUT);
    }

    /** Whether Tab has a widget to go to. If not, a page should let the key leave the game. */
    public boolean takesTab(boolean backward) {
        return neighbourInOrder(backward) != null;
    }

    @Nullable
    Node holder() {
        return holder;
    }

    void give(@Nullable Node widget) {
        Node old = holder;
        if (Objects.equals(old, widget)) {
            return;
        }
        holder = widget;
        input.capture(wantsText());
        if (old != null) {
            old.set(Widgets.FOCUSED, false);
            old.set(Widgets.DOWN, false);
        }
        if (widget != null) {
            widget.set(Widgets.FOCUSED, true);
            if (wantsText()) {
                typing.moveCaret(widget, widget.text(Widgets.INPUT_TEXT).length());
            }
        }
        if (old != null && old.isInTree()) {
            old.emit(Widgets.FOCUS_EXITED);
        }
        if (widget != null && widget.equals(holder)) {
            widget.emit(Widgets.FOCUS_ENTERED);
        }
    }

    /** Takes the focus from a widget that is gone, and gives it to one with autofocus that has appeared. */
    void update() {
        Node wanted = null;
        for (Node node = appeared.poll(); node != null; node = appeared.poll()) {
            if (!node.bool(Widgets.AUTOFOCUS) || !node.global().isVisible() || node.bool(Widgets.DISABLED)) {
                shown.remove(node.entity());
            } else if (shown.get(node.entity()) == null) {
                shown.put(node.entity(), Shown.YES);
                wanted = wanted == null ? node : wanted;
            }
        }
        if (wanted == null && holder != null && !Widgets.isUsable(holder)) {
            give(newestAutofocus());
        } else if (wanted != null) {
            give(wanted);
        }
    }

    void tab(boolean backward) {
        give(neighbourInOrder(backward));
    }

    /** Moves to the nearest widget in a direction, within the same layer. */
    void move(Node from, int directionX, int directionY) {
        Node best = null;
        double bestCost = Double.MAX_VALUE;
        for (int i = 0; i < widgets.size(); i++) {
            Node widget = widgets.get(i);
            if (widget != null && isReachable(widget)) {
                double x = widget.global().x() - from.global().x();
                double y = widget.global().y() - from.global().y();
                double ahead = x * directionX + y * directionY;
                double cost = ahead + SIDEWAYS_COST * Math.abs(x * directionY - y * directionX);
                if (ahead >= 1 && cost < bestCost) {
                    best = widget;
                    bestCost = cost;
                }
            }
        }
        give(best == null ? from : best);
    }

    /** When a dialog closes, the menu behind it works again. */
    private @Nullable Node newestAutofocus() {
        for (int i = widgets.size() - 1; i >= 0; i--) {
            Node widget = widgets.get(i);
            if (widget != null && widget.bool(Widgets.AUTOFOCUS) && Widgets.isUsable(widget)) {
                return widget;
            }
        }
        return null;
    }

    private @Nullable Node neighbourInOrder(boolean backward) {
        Node from = holder != null && holder.isInTree() ? holder : null;
        int sign = backward ? -1 : 1;
        Node best = null;
        for (int i = 0; i < widgets.size() && (tabEnters || from != null); i++) {
            Node widget = widgets.get(i);
            if (widget != null
                    && isReachable(widget)
                    && (from == null || Node.compareTreeOrder(widget, from) * sign > 0)
                    && (best == null || Node.compareTreeOrder(widget, best) * sign < 0)) {
                best = widget;
            }
        }
        return best;
    }

    private boolean isReachable(Node widget) {
        return Widgets.isUsable(widget)
                && (holder == null || Objects.equals(Layers.holderOf(widget), Layers.holderOf(holder)));
    }
}
