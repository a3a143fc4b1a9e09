package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyTuple;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A signal and its handlers. One that is a class attribute is also a descriptor, which gives each instance its own.
 */
final class ScriptSignal extends ScriptObject {
    static final String CLASS_NAME = "Signal";

    /** How often a signal may be emitted from within its own handlers. */
    private static final int MAX_NESTING = 32;

    private static final String HANDLER_FAILURE = "pite.handler_failure";
    private static final int FIRST_SWEEP = 8;

    /** A handler, or a coroutine that awaits the signal. */
    private static final class Connection {
        final @Nullable Listener listener;
        final @Nullable Completion waiter;
        final @Nullable Script maker;
        final int start;
        final boolean once;
        boolean cut;

        Connection(@Nullable Listener listener, @Nullable Completion waiter, @Nullable Script maker, boolean once) {
            this.listener = listener;
            this.waiter = waiter;
            this.maker = maker;
            this.once = once;
            start = maker == null ? 0 : maker.starts;
        }

        boolean isDead() {
            return cut
                    || (maker != null && maker.starts != start)
                    || (listener == null ? maker != null && maker.isGone() : listener.isGone());
        }
    }

    final @Nullable Signal builtIn;
    String name;
    Payload payload;

    private final Scripting scripting;
    private List<Connection> connections = new ArrayList<>();
    private int sweepAt = FIRST_SWEEP;
    private int nesting;

    ScriptSignal(Scripting scripting, String name, Payload payload, @Nullable Signal builtIn) {
        super(CLASS_NAME);
        this.scripting = scripting;
        this.name = name;
        this.payload = payload;
        this.builtIn = builtIn;
    }

    static ScriptSignal builtIn(Scripting scripting, Signal signal) {
        return new ScriptSignal(scripting, signal.name(), Payload.of(signal.signature()), signal);
    }

    /** What a handler raised, if this is the ValueError that carried it to the emitter. */
    static @Nullable PyException handlerFailure(PyError error) {
        return error.exception.detail(HANDLER_FAILURE, Py.NONE) instanceof PyException cause ? cause : null;
    }

    /** The signal of one instance of the class that declares this. */
    ScriptSignal on(Object instance) {
        if (builtIn != null && instance instanceof NodeObject object) {
            object.live();
            if (object.signals.isEmpty()) {
                object.signals = new HashMap<>();
            }
            return object.signals.computeIfAbsent(
                    builtIn, signal -> new ScriptSignal(scripting, name, payload, signal));
        }
        if (!(instance instanceof PyObject object) || !object.type().hasDict()) {
            throw Errors.type("The signal " + name + " needs a class without __slots__.");
        }
        ScriptSignal own = Handle.unwrap(object.getOwn(name), ScriptSignal.class);
        if (own == null) {
            own = new ScriptSignal(scripting, name, payload, null);
            object.setOwn(name, scripting.objectClasses.wrap(own));
        }
        return own;
    }

    void connect(Listener listener, boolean once) {
        add(new Connection(listener, null, scripting.runner.running(), once));
    }

    /** Completes at the next emit. */
    Completion next() {
        Completion waiter = new Completion(CLASS_NAME) {};
        add(new Connection(null, waiter, scripting.runner.running(), true));
        return waiter;
    }

    /** Tells whether the callable is connected, and disconnects it if asked to. */
    boolean find(Object callable, boolean disconnect) {
        boolean found = false;
        List<Connection> all = connections;
        scripting.vm.charge(all.size());
        for (int i = 0; i < all.size(); i++) {
            Connection connection = all.get(i);
            if (connection.listener != null
                    && !connection.isDead()
                    && scripting.vm.equal(connection.listener.callable(), callable)) {
                connection.cut = disconnect;
                found = true;
            }
        }
        return found;
    }

    boolean hasConnections() {
        for (int i = 0; i < connections.size(); i++) {
            if (!connections.get(i).isDead()) {
                return true;
            }
        }
        return false;
    }

    /** Emits for a script. A handler that raises stops the rest, and reaches the script as a ValueError. */
    void emit(Object[] arguments) {
        payload.check(name, arguments);
        if (nesting >= MAX_NESTING) {
            throw Errors.of(
                    Errors.RECURSION_ERROR,
                    "the signal " + name + " keeps emitting itself. Its handlers must not emit it again without end.");
        }
        try {
            deliver(arguments, true);
        } catch (PyError error) {
            if (!error.is(Errors.EXCEPTION) || handlerFailure(error) != null) {
                throw error;
            }
            PyError failure = Errors.value("a handler of " + name + " failed with "
                    + ErrorReport.of(scripting.vm, error).summary());
            failure.exception.cause = error.exception;
            failure.exception.setDetail(HANDLER_FAILURE, error.exception);
            throw failure;
        }
    }

    /** Emits for the engine. A handler that raises is reported, and stops the rest. */
    void emitBuiltIn(Object[] arguments) {
        if (!connections.isEmpty()) {
            deliver(scripting.values.toPython(arguments), false);
        }
    }

    /** Plain callables come first, as in Pite, and then methods and coroutines. */
    private void deliver(Object[] arguments, boolean raises) {
        // Sweeping makes a new list, and what is added meanwhile lies past the end, so handlers may do anything.
        List<Connection> all = connections;
        int size = all.size();
        boolean untidy = false;
        nesting++;
        try {
            for (int i = 0; i < size * 2; i++) {
                Connection connection = all.get(i < size ? i : i - size);
                boolean early = connection.listener != null && !connection.listener.isMethod;
                if (connection.isDead()) {
                    untidy = true;
                } else if (early == (i < size) && !notify(connection, arguments, raises)) {
                    break;
                }
            }
        } finally {
            nesting--;
        }
        if (untidy) {
            sweep();
        }
    }

    private boolean notify(Connection connection, Object[] arguments, boolean raises) {
        Listener listener = connection.listener;
        if (listener != null && listener.isSilenced()) {
            return true;
        }
        connection.cut = connection.once;
        if (listener == null) {
            Object result =
                    arguments.length > 1 ? PyTuple.of(arguments.clone()) : arguments.length == 1 ? arguments[0] : null;
            Objects.requireNonNull(connection.waiter).complete(result);
        } else if (raises) {
            scripting.runner.within(listener.script, listener.callable(), arguments);
        } else {
            return listener.attempt(arguments);
        }
        return true;
    }

    private void add(Connection connection) {
        if (connections.size() >= sweepAt) {
            sweep();
        }
        connections.add(connection);
    }

    private void sweep() {
        List<Connection> live = new ArrayList<>();
        for (Connection connection : connections) {
            if (!connection.isDead()) {
                live.add(connection);
            }
        }
        connections = live;
        sweepAt = Math.max(FIRST_SWEEP, live.size() * 2);
    }
}
