package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.scripting.vector.Vec2;
import org.jspecify.annotations.Nullable;

/** One thing that a component asks of the game. Setting an attribute is by far the commonest, so Java carries that out. */
final class Command {
    private static final int TUPLE = 0;
    private static final int SET_OWN = 1;
    private static final int SET_OTHER = 2;
    private static final int FORMS = 3;

    /** The component's place in its lane. */
    final int seat;

    /** Whose attribute to set; null for the component's own node. */
    final @Nullable String nodeId;

    /** Null if the value is a tuple for {@code _parallel.game}. */
    final @Nullable String attribute;

    /** For an attribute: a number, bool, str, None or vector, or else the bytes of a copy. */
    final Object value;

    /** In the game, the component's next command. */
    @Nullable
    Command next;

    Command(int seat, @Nullable String nodeId, @Nullable String attribute, Object value) {
        this.seat = seat;
        this.nodeId = nodeId;
        this.attribute = attribute;
        this.value = value;
    }

    static Command read(BinaryReader in, CopyReader copies) {
        int head = in.count();
        String nodeId = head % FORMS == SET_OTHER ? in.text() : null;
        String attribute = head % FORMS == TUPLE ? null : in.text();
        return new Command(head / FORMS, nodeId, attribute, copies.read());
    }

    void write(BinaryWriter out, CopyWriter copies) {
        out.count(seat * FORMS + (attribute == null ? TUPLE : nodeId == null ? SET_OWN : SET_OTHER));
        if (nodeId != null) {
            out.text(nodeId);
        }
        if (attribute != null) {
            out.text(attribute);
        }
        if (value instanceof Vec2 vector) {
            copies.writeVector(vector);
        } else {
            copies.write(value);
        }
    }
}
