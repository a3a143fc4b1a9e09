package dev.pitelier.engine.binding;

import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import java.util.function.Consumer;

/** Calls into nodes' scripts and components, as a resource. With scripts off, no node has any hook. */
public interface Hooks {
    /** Whether a script or an enabled component of the node defines the hook, and is not parked. */
    boolean has(Node node, Hook hook);

    /** Calls the hook wherever the node has it. An exception is reported and parks the node. */
    void call(Node node, Hook hook, Object... arguments);

    /** Visits the active nodes that have the hook, in file order. The cost follows their number. */
    void forEach(Hook hook, Consumer<Node> visitor);

    /** Whether a script has connected to the signal or awaits it, so that a costly payload can be skipped. */
    boolean isConnected(Node node, Signal signal);
}
