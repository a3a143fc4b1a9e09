package dev.pitelier.engine.parallel;

import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game's parallel components: the lane and seat of each, and the turns that wait for the next step. */
final class Roster {
    /** One lane's components by seat, and their waiting turns. A request is a tuple of kind, name and value. */
    static final class Row {
        final List<@Nullable Remote> seats = new ArrayList<>();
        final List<Remote> callers = new ArrayList<>();
        final List<Object> requests = new ArrayList<>();
        private final ArrayDeque<Integer> freeSeats = new ArrayDeque<>();
    }

    final Row[] rows = new Row[Lanes.COUNT];

    private final List<Remote> started = new ArrayList<>();
    private final IdentityHashMap<Object, Remote> byComponent = new IdentityHashMap<>();
    private final Map<String, NodeView.Plan> plans = new HashMap<>();
    private int nextLane;

    Roster() {
        for (int lane = 0; lane < rows.length; lane++) {
            rows[lane] = new Row();
        }
    }

    /** In the order in which they started. */
    List<Remote> all() {
        if (started.size() > byComponent.size()) {
            started.removeIf(remote -> remote.isDropped);
        }
        return started;
    }

    void declare(ModuleBuilder module) {
        module.def("enlist(component, node, key)", (vm, a) -> enlist(a.get(0), a.get(1), a.get(2)));
        module.def1("remote_of", (vm, component) -> Py.orNone(byComponent.get(component)));
        module.def0("remotes", vm -> PyList.copyOf(all()));
        module.def0("has_turns", vm -> hasTurns());
        module.def("delta_relay(kind, name, launch)", (vm, a) -> deltaRelay(a.get(0), a.get(1), a.get(2)));
        Primitives.action(module, "queue(remote, *request)", a -> queue((Remote) a.get(0), PyTuple.of(a.rest())));
        Primitives.action(module, "drop(remote)", a -> drop((Remote) a.get(0)));
    }

    private Remote enlist(Object component, Object nodeObject, Object key) {
        Node node = Objects.requireNonNull(Scripting.nodeOf(nodeObject));
        NodeView.Plan plan = plans.computeIfAbsent(node.type().name(), name -> new NodeView.Plan(node.type()));
        Row row = rows[nextLane];
        if (row.freeSeats.isEmpty()) {
            row.freeSeats.add(row.seats.size());
            row.seats.add(null);
        }
        Remote remote = new Remote(component, node, new NodeView(node, plan), key, nextLane, row.freeSeats.remove());
        nextLane = (nextLane + 1) % rows.length;
        row.seats.set(remote.seat, remote);
        started.add(remote);
        byComponent.put(component, remote);
        return remote;
    }

    private void drop(Remote remote) {
        remote.isDropped = true;
        rows[remote.lane].seats.set(remote.seat, null);
        rows[remote.lane].freeSeats.add(remote.seat);
        byComponent.remove(remote.component);
    }

    private void queue(Remote remote, Object request) {
        if (!remote.isDropped) {
            remote.turns++;
            rows[remote.lane].callers.add(remote);
            rows[remote.lane].requests.add(request);
        }
    }

    private boolean hasTurns() {
        for (Row row : rows) {
            if (!row.callers.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** What the engine calls in place of a hook with a delta. Its turns share a request, which is then sent once. */
    private Object deltaRelay(Object kind, Object name, Object launch) {
        PyTuple[] request = {PyTuple.of(kind, name, Py.NONE)};
        return NativeFunction.of1("relay", PyType.OBJECT, (vm, component, delta) -> {
            if (!delta.equals(request[0].get(2))) {
                request[0] = PyTuple.of(kind, name, delta);
            }
            Remote remote = byComponent.get(component);
            queue(remote != null ? remote : (Remote) vm.call(launch, component), request[0]);
            return Py.NONE;
        });
    }
}
