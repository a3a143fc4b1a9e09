package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import java.util.function.Consumer;

/** The hooks of a game whose scripts are off. */
final class NoHooks implements Hooks {
    @Override
    public boolean has(Node node, Hook hook) {
        return false;
    }

    @Override
    public void call(Node node, Hook hook, Object... arguments) {}

    @Override
    public void forEach(Hook hook, Consumer<Node> visitor) {}

    @Override
    public boolean isConnected(Node node, Signal signal) {
        return false;
    }
}
