package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Signal;
import java.util.List;

/** Hears, as they happen, of changes to the tree's structure and of built-in signals. */
public interface TreeListener {
    /** A node joined the tree, with its properties set and its whole subtree in place. Older nodes come first. */
    default void entered(Node node) {}

    /** Every listener has heard of all the nodes that entered together. Scripts start here. */
    default void arrived(List<Node> nodes) {}

    /** These nodes, children first, are about to leave. Scripts say goodbye here. */
    default void leaving(List<Node> nodes) {}

    /** A node is leaving the tree, to be freed or put aside. It still has its entity and its parent. */
    default void exiting(Node node) {}

    /** A node, with its subtree, has a new parent or a new place among its siblings. It never left the tree. */
    default void moved(Node node) {}

    /** A node is gone for good. Its properties can still be read. */
    default void freed(Node node) {}

    /** A node emitted a built-in signal. */
    default void signalled(Node node, Signal signal, Object[] arguments) {}
}
