package dev.pitelier.engine.game;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binary.Digest;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Variables;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.Map;

/** Sums up a game's state, so that two runs can be compared bit for bit. */
final class StateHash {
    private static final int MAX_VARIABLE_LENGTH = 100_000;

    private StateHash() {}

    static String of(App app) {
        Digest digest = new Digest();
        digest.add(app.get(Clock.class).ticks());
        for (Node node : app.get(Tree.class).nodes()) {
            NodeState state = NodeState.of(node);
            digest.add(state.id());
            digest.add(state.type());
            digest.add(state.name());
            digest.add(String.valueOf(state.parent()));
            for (Map.Entry<String, Value> property : state.props().entrySet()) {
                digest.add(property.getKey());
                add(digest, property.getValue());
            }
            for (Map.Entry<String, String> variable :
                    Variables.of(app, node, MAX_VARIABLE_LENGTH).entrySet()) {
                digest.add(variable.getKey());
                digest.add(variable.getValue());
            }
        }
        return digest.hex();
    }

    private static void add(Digest digest, Value value) {
        switch (value) {
            case Value.Bool bool -> digest.add(bool.value() ? 1 : 0);
            case Value.Int whole -> digest.add(whole.value());
            case Value.Real real -> digest.addNumber(real.value());
            case Value.Text text -> digest.add(text.value());
            case Value.Color color -> digest.add(color.rgba());
            case Value.Vec vector -> {
                digest.addNumber(vector.x());
                digest.addNumber(vector.y());
            }
            case Value.Items items -> {
                digest.add(items.values().size());
                for (Value item : items.values()) {
                    add(digest, item);
                }
            }
        }
    }
}
