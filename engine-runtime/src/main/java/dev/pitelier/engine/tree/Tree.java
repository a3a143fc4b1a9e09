package dev.pitelier.engine.tree;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The scene tree, as a resource. Nodes are made outside it, set up, and then added. Plugins follow it through
 * {@link #listen} for structure, {@link #track} for edits and {@link #list} to visit a type each frame; ask for those
 * when the plugin's resource is made, before a scene loads.
 */
public final class Tree {
    /** The most nodes in the tree at once. */
    public static final int MAX_NODES = 200_000;

    /** The most levels from the root to a leaf. */
    public static final int MAX_DEPTH = 256;

    final Transforms transforms = new Transforms(this);
    final Groups groups = new Groups();
    final Console console;

    private final App app;
    private final Map<NodeType, Table> tables = new LinkedHashMap<>();
    private final Map<String, Node> byId = new HashMap<>();
    private final List<TreeListener> listeners = new ArrayList<>();
    private final List<Changes> trackers = new ArrayList<>();
    private final List<NodeType> listedTypes = new ArrayList<>();
    private final List<NodeList> lists = new ArrayList<>();
    private final ArrayDeque<Node> doomed = new ArrayDeque<>();
    private @Nullable Node root;
    private @Nullable List<Node> arriving;
    private boolean paused;
    private int serials;
    private int stays;
    private int copies;

    public Tree(App app, Console console) {
        this.app = app;
        this.console = console;
    }

    /** The root of the current scene; null when none could be loaded. */
    public @Nullable Node root() {
        return root;
    }

    /** The node in the tree with this id. */
    public @Nullable Node find(String id) {
        return byId.get(id);
    }

    public int size() {
        return byId.size();
    }

    /** A new list of every node, in tree order. */
    public List<Node> nodes() {
        return root == null ? new ArrayList<>() : root.subtree();
    }

    /** A new list of the nodes in a group. */
    public List<Node> group(String name) {
        return groups.of(name);
    }

    /** While paused, only nodes whose {@code process_mode} says so are {@link Node#isRunning() running}. */
    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean value) {
        paused = value;
    }

    public void listen(TreeListener listener) {
        listeners.add(listener);
    }

    /** Starts collecting changes to the nodes of a type and its subtypes. */
    public Changes track(NodeType type) {
        if (trackers.size() == Integer.SIZE) {
            throw new IllegalStateException("A tree has at most 32 trackers. Share one between systems.");
        }
        Changes changes = new Changes(this, type, 1 << trackers.size());
        trackers.add(changes);
        rewire();
        for (Node node : nodes()) {
            notify(node, node.table.allWatchers & changes.bit);
        }
        return changes;
    }

    /** A list that always holds the nodes of a type and its subtypes. */
    public NodeList list(NodeType type) {
        NodeList list = new NodeList();
        listedTypes.add(type);
        lists.add(list);
        rewire();
        for (Node node : nodes()) {
            if (node.isA(type)) {
                list.add(node);
            }
        }
        return list;
    }

    /** Makes a node outside the tree, with its type's defaults. */
    public Node create(NodeType type, String id, String name) {
        Table table = tables.get(type);
        if (table == null) {
            table = new Table(type);
            tables.put(type, table);
            rewire();
        }
        return new Node(this, table, type, id, name, serials++);
    }

    /** An ending for ids, such as {@code @7}, that no node made at run time has had. */
    public String nextIdSuffix() {
        return "@" + ++copies;
    }

    /** Frees the current scene, and makes a parentless node the root. */
    public void setRoot(@Nullable Node node) {
        if (root != null) {
            free(root);
        }
        if (node != null) {
            List<Node> entering = admit(node);
            root = node;
            inherit(node);
            enter(entering);
        }
    }

    /** Makes a parentless node the last child of another. If that is in the tree, the node and its subtree enter. */
    public void add(Node parent, Node child) {
        if (child.parent != null || child.isInTree()) {
            throw new TreeException(child + " already has a parent. Use reparent to move it.");
        }
        checkPlace(parent, child);
        List<Node> entering = parent.isInTree() ? admit(child) : List.of();
        Siblings.link(parent, child, null);
        inherit(child);
        if (!entering.isEmpty()) {
            enter(entering);
        }
    }

    /** Runs several additions as one, so that no script starts before all of them are in the tree. */
    public void together(Runnable additions) {
        List<Node> nodes = new ArrayList<>();
        arriving = nodes;
        try {
            additions.run();
        } finally {
            arriving = null;
            announce(nodes);
        }
    }

    /** Gives a node another parent, keeping its local transform. Within the tree, it neither leaves nor enters. */
    public void reparent(Node node, Node parent) {
        checkPlace(parent, node);
        if (!node.isInTree() || !parent.isInTree()) {
            detach(node);
            add(parent, node);
            return;
        }
        Siblings.unlink(node);
        Siblings.link(parent, node, null);
        transforms.snap(node);
        moved(node);
    }

    /** Moves a node to a place among its siblings; an index past the end means last. */
    public void reorder(Node node, int index) {
        Node parent = node.parent;
        if (parent == null) {
            return;
        }
        Siblings.unlink(node);
        Node following = parent.firstChild;
        for (int i = 0; i < index && following != null; i++) {
            following = following.next;
        }
        Siblings.link(parent, node, following);
        moved(node);
    }

    /** Takes a node, with its subtree, from its parent and out of the tree. It can be added again. */
    public void detach(Node node) {
        if (node.leaving) {
            throw new TreeException(node + " is already leaving the tree.");
        }
        if (node.isInTree()) {
            exit(node);
        }
        Siblings.unlink(node);
        inherit(node);
    }

    /** Frees a node and its subtree at the end of the frame. */
    public void queueFree(Node node) {
        if (!node.doomed && !node.freed) {
            node.doomed = true;
            doomed.add(node);
        }
    }

    /** Frees a node and its subtree now. Systems and scripts use {@link #queueFree}. */
    public void free(Node node) {
        if (node.freed) {
            return;
        }
        detach(node);
        for (Node each : node.subtree()) {
            each.freed = true;
            Siblings.unlink(each);
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).freed(each);
            }
        }
    }

    /** For the frame loop: frees what was queued, and closes the gaps in lists. */
    public void cleanUp() {
        // What a dying node's script frees in turn waits for the next frame, so this always ends.
        for (int left = doomed.size(); left > 0; left--) {
            free(doomed.remove());
        }
        for (int i = 0; i < lists.size(); i++) {
            lists.get(i).tidy();
        }
        transforms.warnOfFlatNodes();
    }

    /** For the frame loop: what moves from now on is drawn gliding from where it is. */
    public void beginTick() {
        transforms.beginTick();
    }

    /** For the frame loop: the ticks are over, and drawing is this far from the last but one to the last. */
    public void endTicks(double fraction) {
        transforms.endTicks(fraction);
    }

    void notify(Node node, int watchers) {
        int fresh = watchers & ~node.queued;
        if (fresh == 0 || !node.isInTree()) {
            return;
        }
        node.queued |= fresh;
        for (int i = 0; fresh != 0; i++, fresh >>>= 1) {
            if ((fresh & 1) != 0) {
                trackers.get(i).add(node);
            }
        }
    }

    void signal(Node node, Signal signal, Object[] arguments) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).signalled(node, signal, arguments);
        }
    }

    /** Passes down all that a subtree inherits, after its parent or its switches changed. */
    void inherit(Node node) {
        Node parent = node.parent;
        String mode = node.text(Nodes.PROCESS_MODE);

        node.depth = parent == null ? 0 : parent.depth + 1;
        node.active = node.bool(Nodes.ACTIVE) && (parent == null || parent.active);
        if (parent != null && mode.equals("inherit")) {
            node.runsUnpaused = parent.runsUnpaused;
            node.runsPaused = parent.runsPaused;
        } else {
            node.runsUnpaused = !mode.equals("when_paused");
            node.runsPaused = mode.equals("always") || !node.runsUnpaused;
        }
        node.globalStale = true;
        node.drawnStale = true;
        transforms.changed(node);
        notify(node, node.table.allWatchers);
        for (Node child = node.firstChild; child != null; child = child.next) {
            inherit(child);
        }
    }

    /** Works out which trackers and lists care about each table. */
    void rewire() {
        for (Map.Entry<NodeType, Table> entry : tables.entrySet()) {
            NodeType type = entry.getKey();
            Table table = entry.getValue();
            for (Changes changes : trackers) {
                if (type.isA(changes.type)) {
                    watch(type, table, changes);
                }
            }
            table.lists.clear();
            for (int i = 0; i < lists.size(); i++) {
                if (type.isA(listedTypes.get(i))) {
                    table.lists.add(lists.get(i));
                }
            }
        }
    }

    private static void watch(NodeType type, Table table, Changes changes) {
        table.allWatchers |= changes.bit;
        table.globalWatchers |= changes.global ? changes.bit : 0;
        table.drawnWatchers |= changes.drawn ? changes.bit : 0;
        for (Property property : type.properties()) {
            if (changes.properties.contains(property)) {
                table.watchers[property.index()] |= changes.bit;
            }
        }
    }

    private void moved(Node node) {
        inherit(node);
        for (int i = 0; node.isInTree() && i < listeners.size(); i++) {
            listeners.get(i).moved(node);
        }
    }

    private static void checkPlace(Node parent, Node child) {
        if (parent.leaving || child.leaving || parent.freed || child.freed) {
            throw new TreeException((parent.leaving || parent.freed ? parent : child)
                    + " is leaving the tree. Use a node that stays, such as its parent.");
        }
        for (Node above = parent; above != null; above = above.parent) {
            if (above.equals(child)) {
                throw new TreeException(child + " cannot be put inside itself.");
            }
        }
        if (parent.depth + 1 + Siblings.height(child) >= MAX_DEPTH) {
            throw new TreeException("The tree would be deeper than the limit of " + MAX_DEPTH
                    + " levels. Does a node spawn its own scene as its child?");
        }
    }

    /** The nodes that would enter, oldest first, once it is certain that they can. */
    private List<Node> admit(Node top) {
        List<Node> nodes = top.subtree();
        if (byId.size() + nodes.size() > MAX_NODES) {
            throw new TreeException("The tree would have more than the limit of " + MAX_NODES
                    + " nodes. Look for a loop that spawns, and queue_free what is no longer needed.");
        }
        for (Node node : nodes) {
            if (byId.containsKey(node.id())) {
                throw new TreeException("The tree already has a node with the id \"" + node.id() + "\".");
            }
        }
        nodes.sort((a, b) -> a.serial() - b.serial());
        return nodes;
    }

    private void enter(List<Node> nodes) {
        for (Node node : nodes) {
            node.entity = app.createEntity();
            node.stay = ++stays;
            node.table.adopt(node);
            byId.put(node.id(), node);
            groups.join(node);
            transforms.entered(node);
            for (NodeList list : node.table.lists) {
                list.add(node);
            }
            notify(node, node.table.allWatchers);
        }
        for (int i = 0; i < listeners.size(); i++) {
            for (Node node : nodes) {
                listeners.get(i).entered(node);
            }
        }
        if (arriving == null) {
            announce(nodes);
        } else {
            arriving.addAll(nodes);
        }
    }

    private void announce(List<Node> nodes) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).arrived(nodes);
        }
    }

    private void exit(Node top) {
        List<Node> nodes = top.subtree();
        Collections.reverse(nodes);
        for (Node node : nodes) {
            if (node.leaving) {
                throw new TreeException(node + " is already leaving the tree. Use queue_free here.");
            }
        }
        for (Node node : nodes) {
            node.leaving = true;
        }
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).leaving(nodes);
        }
        for (Node node : nodes) {
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).exiting(node);
            }
        }
        for (Node node : nodes) {
            groups.leave(node);
            byId.remove(node.id());
            node.table.release(node);
            for (NodeList list : node.table.lists) {
                list.noteGap();
            }
            app.destroyEntity(node.entity);
            node.entity = Node.NO_ENTITY;
            node.leaving = false;
        }
        if (top.equals(root)) {
            root = null;
        }
    }
}
