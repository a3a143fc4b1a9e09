package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.PyObject;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engine's record of one Python object that has hooks: a node's own, a component, or an autoload. */
final class Script extends ScriptObject {
    /** How far its start has got. A step that raised is tried again after a hot reload. */
    enum Phase {
        NEW,
        CONSTRUCTED,
        READY
    }

    final PyObject object;

    /** Null for an autoload, and for a component that is not on a node. */
    @Nullable
    Node node;

    ScriptClass type;
    Phase phase = Phase.CONSTRUCTED;

    /** Where a scene says that its class is; null for one that was made in code. */
    @Nullable
    ScriptRef source;

    /** The values that a scene gives its exported fields. */
    Map<String, Value> fields = Map.of();

    /** What each exported field last started from, to tell an edit from a change that the game made. */
    Map<String, Object> initialFields = Map.of();

    /** Whether it raised, so that its hooks wait for an edit. */
    boolean parked;

    boolean enabled = true;

    /** Whether {@code _on_enable} was the last of the two that it heard. */
    boolean switchedOn;

    /** Whether it is a component that was taken off its node. */
    boolean removed;

    /** Counts the runs of {@code _ready}, so that a second one does not leave the first one's connections behind. */
    int starts;

    /** A bit for each {@link HookList} that holds it. */
    int listed;

    /** A bit for each hook whose coroutine has not finished. */
    int awaiting;

    Script(PyObject object, @Nullable Node node, ScriptClass type) {
        super(Components.CLASS_NAME);
        this.object = object;
        this.node = node;
        this.type = type;
        setPeer(object);
    }

    /** The record of a node's object or of a component, and null for any other value. */
    static @Nullable Script of(Object value) {
        if (value instanceof NodeObject object) {
            return object.script;
        }
        return value instanceof Handle handle && handle.target instanceof Script script ? script : null;
    }

    /** Whether its hooks are being called, pauses aside. */
    boolean isAwake() {
        return phase == Phase.READY && !parked && enabled && !removed && !type.halted;
    }

    /** Whether nothing of it should ever run again. */
    boolean isGone() {
        return removed || (node != null && node.isFreed());
    }
}
