package dev.pitelier.engine.tree;

import org.jspecify.annotations.Nullable;

/** Keeps each node's children as a linked list, so that freeing one of many bullets costs the same as one of few. */
final class Siblings {
    private Siblings() {}

    /** Puts a parentless node before one of the parent's children, or last. */
    static void link(Node parent, Node child, @Nullable Node following) {
        Node preceding = following == null ? parent.lastChild : following.previous;
        child.parent = parent;
        child.previous = preceding;
        child.next = following;
        if (preceding == null) {
            parent.firstChild = child;
        } else {
            preceding.next = child;
        }
        if (following == null) {
            parent.lastChild = child;
        } else {
            following.previous = child;
        }
        int rank = preceding == null ? 0 : preceding.rank + 1;
        for (Node node = child; node != null; node = node.next) {
            node.rank = rank++;
        }
    }

    static void unlink(Node child) {
        Node parent = child.parent;
        if (parent == null) {
            return;
        }
        if (child.previous == null) {
            parent.firstChild = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            parent.lastChild = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.parent = null;
        child.previous = null;
        child.next = null;
    }

    /** How many levels the subtree has below this node. */
    static int height(Node node) {
        int height = 0;
        for (Node child = node.firstChild; child != null; child = child.next) {
            height = Math.max(height, height(child) + 1);
        }
        return height;
    }
}
