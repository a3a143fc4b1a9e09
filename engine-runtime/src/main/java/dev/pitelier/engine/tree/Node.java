package dev.pitelier.engine.tree;

import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One node: an entity with a type, a place in the tree, and a transform. Nodes are compared by identity. */
public final class Node extends Entity {
    /** The entity of a node that is not in the tree. */
    public static final int NO_ENTITY = -1;

    private static final Object[] NO_ARGUMENTS = {};

    final Tree tree;

    @Nullable
    Node parent;

    @Nullable
    Node firstChild;

    @Nullable
    Node lastChild;

    @Nullable
    Node next;

    @Nullable
    Node previous;
    /** Grows from each sibling to the next, so that comparing two takes no walk. */
    int rank;

    int depth;
    int entity = NO_ENTITY;
    /** Which entry into the tree this is, so that lists can tell a node that left and came back. */
    int stay;
    /** A bit for each {@link Changes} that holds the node now. */
    int queued;

    boolean freed;
    boolean doomed;
    boolean leaving;
    boolean active = true;
    boolean runsUnpaused = true;
    boolean runsPaused;
    boolean globalStale = true;
    boolean drawnStale = true;
    /** False when every child is sure to be stale, so that moving a parent of thousands need not visit them. */
    boolean hasFreshChild;

    double anchorX;
    double anchorY;

    @Nullable
    Transform global;

    @Nullable
    Transform drawn;

    @Nullable
    Pose pose;
    /** The number of ticks that had begun when the node entered, during the last of which it does not glide. */
    int bornInTick;

    private final NodeType type;
    private final String id;
    private final int serial;
    private String name;
    private @Nullable Object script;
    private @Nullable Origin origin;

    Node(Tree tree, Table table, NodeType type, String id, String name, int serial) {
        super(table);
        this.tree = tree;
        this.type = type;
        this.id = id;
        this.name = name;
        this.serial = serial;
    }

    public NodeType type() {
        return type;
    }

    public boolean isA(NodeType other) {
        return type.isA(other);
    }

    /** Unique in the tree. A node made at run time has {@code @} and a number at the end. */
    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public void rename(String newName) {
        name = newName;
    }

    /** Counts up as nodes are made, which for a scene is file order. */
    public int serial() {
        return serial;
    }

    /** The key for {@link Store}s while the node is in the tree, else {@link #NO_ENTITY}. */
    public int entity() {
        return entity;
    }

    public boolean isInTree() {
        return entity != NO_ENTITY;
    }

    public boolean isFreed() {
        return freed;
    }

    /** Whether it is waiting to be freed at the end of the frame. */
    public boolean isDoomed() {
        return doomed;
    }

    /** Whether it is in the tree, and it and all its ancestors are {@code active}. */
    public boolean isActive() {
        return active && entity != NO_ENTITY;
    }

    /** Whether it is active, and not held still by a pause. */
    public boolean isRunning() {
        return isActive() && (tree.isPaused() ? runsPaused : runsUnpaused);
    }

    public @Nullable Node parent() {
        return parent;
    }

    public @Nullable Node firstChild() {
        return firstChild;
    }

    public @Nullable Node nextSibling() {
        return next;
    }

    /** A new list of the children, in order. */
    public List<Node> children() {
        List<Node> children = new ArrayList<>();
        for (Node child = firstChild; child != null; child = child.next) {
            children.add(child);
        }
        return children;
    }

    /** The first child with this name. */
    public @Nullable Node child(String childName) {
        Node child = firstChild;
        while (child != null && !child.name.equals(childName)) {
            child = child.next;
        }
        return child;
    }

    /** A new list of this node and all below it, in tree order. */
    public List<Node> subtree() {
        List<Node> nodes = new ArrayList<>();
        collect(nodes);
        return nodes;
    }

    private void collect(List<Node> nodes) {
        nodes.add(this);
        for (Node child = firstChild; child != null; child = child.next) {
            child.collect(nodes);
        }
    }

    /** The nearest ancestor of a type. */
    public @Nullable Node ancestor(NodeType wanted) {
        Node node = parent;
        while (node != null && !node.isA(wanted)) {
            node = node.parent;
        }
        return node;
    }

    /** Compares by tree order, parents before children, in time that follows their depth. */
    @SuppressWarnings("ReferenceEquality")
    public static int compareTreeOrder(Node first, Node second) {
        Node a = first;
        Node b = second;
        while (a.depth > b.depth && a.parent != null) {
            a = a.parent;
        }
        while (b.depth > a.depth && b.parent != null) {
            b = b.parent;
        }
        if (a == b) {
            return first.depth - second.depth;
        }
        while (a.parent != b.parent && a.parent != null && b.parent != null) {
            a = a.parent;
            b = b.parent;
        }
        return a.rank - b.rank;
    }

    /** Where the node is now, for the simulation and for scripts. Computed only when something above it changed. */
    public Transform global() {
        Transform known = global;
        return known != null && !globalStale ? known : tree.transforms.refreshGlobal(this);
    }

    /** Where to draw the node: as {@link #global()}, but what fixed ticks move is shown between the last two. */
    public Transform drawn() {
        Transform known = drawn;
        return known != null && !drawnStale ? known : tree.transforms.refreshDrawn(this);
    }

    /** The node's own part of {@link #drawn()}. Reading it leaves that stale, so later moves need no reporting. */
    public Pose pose() {
        Pose known = pose;
        return known != null && !known.stale ? known : tree.transforms.refreshPose(this);
    }

    /** Sets {@code position} so that a Node2D is at this point of the world. */
    public void setGlobalPosition(double x, double y) {
        Transform space = parentSpace();
        set(Nodes.POSITION, space.toLocalX(x, y) - anchorX, space.toLocalY(x, y) - anchorY);
    }

    /** Measures a Node2D's {@code position} from this point of its parent's space, as an anchored control needs. */
    public void anchorAt(double x, double y) {
        if (x != anchorX || y != anchorY) {
            anchorX = x;
            anchorY = y;
            tree.transforms.changed(this);
        }
    }

    /** Sets {@code rotation} so that a Node2D has this angle in the world. */
    public void setGlobalRotation(double angle) {
        Transform space = parentSpace();
        set(Nodes.ROTATION, space.isMirrored() ? space.rotation() - angle : angle - space.rotation());
    }

    /** The space that {@code position} is measured in. */
    public Transform parentSpace() {
        return parent == null || type.hasOwnSpace() ? tree.transforms.world : parent.global();
    }

    /** Draws the node where it is now, without gliding there, as a teleport should look. */
    public void resetInterpolation() {
        tree.transforms.snap(this);
    }

    /** Emits a built-in signal that has no arguments. */
    public void emit(Signal signal) {
        tree.signal(this, signal, NO_ARGUMENTS);
    }

    /** Emits a built-in signal. Arguments may be whatever a script function may return. */
    public void emit(Signal signal, Object... arguments) {
        tree.signal(this, signal, arguments);
    }

    /** Warns the game's author about this node. Say what is wrong and how to fix it; repeats collapse. */
    public void warn(String message) {
        tree.console.warn(id, message);
    }

    /** Where in a scene file it came from; null for a node made in code. */
    public @Nullable Origin origin() {
        return origin;
    }

    public void setOrigin(Origin source) {
        origin = source;
    }

    /** The scripting plugin's record of this node. */
    public @Nullable Object script() {
        return script;
    }

    public void setScript(@Nullable Object attachment) {
        script = attachment;
    }

    @Override
    void beforeWrite(Property property) {
        byte effect = table.effects[property.index()];
        if (effect == MOVES) {
            tree.transforms.willMove(this);
        } else if (effect == REGROUPS && isInTree()) {
            tree.groups.leave(this);
        }
    }

    @Override
    void afterWrite(Property property) {
        int index = property.index();
        int watchers = table.watchers[index];
        if ((watchers & ~queued) != 0) {
            tree.notify(this, watchers);
        }
        byte effect = table.effects[index];
        if (effect == MOVES || effect == SHADES) {
            tree.transforms.changed(this);
            if (property == table.scale && (x(property) == 0 || y(property) == 0)) {
                tree.transforms.flattened(this);
            }
        } else if (effect == SWITCHES) {
            tree.inherit(this);
        } else if (effect == REGROUPS && isInTree()) {
            tree.groups.join(this);
        }
    }

    @Override
    void refuse(Property property, double value) {
        warn(property.name() + " cannot be " + (Double.isNaN(value) ? "NaN" : "infinite")
                + ", so it keeps its value. Look for a number that grows without end.");
    }

    @Override
    public String toString() {
        return type.name() + " \"" + id + "\"";
    }
}
