package dev.pitelier.engine.parallel;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out one component's commands in the game, on its behalf. The first that fails ends them. */
final class Orders implements Runnable {
    private final Scripting scripting;
    private final Vm vm;
    private final Tree tree;

    /** The module {@code _parallel.game}. */
    private final Object game;

    private @Nullable Remote remote;

    private Orders(Scripting scripting, Tree tree, Object game) {
        this.scripting = scripting;
        this.tree = tree;
        this.game = game;
        vm = scripting.vm();
    }

    /** Carries out all commands that have arrived, in the order in which their components started. */
    static void carryOut(App app, Roster roster, Object game) {
        Orders orders = new Orders(app.get(Scripting.class), app.get(Tree.class), game);
        List<Remote> all = roster.all();
        // A command may start more components.
        for (int i = 0, count = all.size(); i < count; i++) {
            Remote remote = all.get(i);
            if (remote.first != null) {
                orders.remote = remote;
                orders.scripting.runFor(remote.component, orders);
            }
        }
    }

    @Override
    public void run() {
        Remote owner = Objects.requireNonNull(remote);
        long budget = vm.budget.remaining();
        try {
            for (Command command = owner.takeCommands(); command != null; command = command.next) {
                if (command.attribute == null) {
                    vm.callMethod(game, "carry_out", Py.prepend(owner, ((PyTuple) command.value).toArray()));
                } else {
                    set(owner, command, command.attribute);
                }
            }
        } catch (PyError error) {
            PyTuple problem = Primitives.problem(vm, budget, error);
            vm.callMethod(game, "refuse", owner, problem);
        }
        // Components do not use up the step's own budget, however many they are.
        vm.setBudget(budget);
    }

    private void set(Remote owner, Command command, String attribute) {
        Object value = command.value instanceof PyBytes copy ? vm.callMethod(game, "unpack", copy) : command.value;
        Node node = command.nodeId != null
                ? tree.find(command.nodeId)
                : owner.node.isInTree() ? owner.node : tree.find(owner.node.id());
        if (node != null) {
            vm.setAttr(node.script() != null ? node.script() : scripting.toPython(node), attribute, value);
        }
    }
}
