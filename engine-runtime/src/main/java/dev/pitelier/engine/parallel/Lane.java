package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.noise.NoiseObject;
import dev.pitelier.engine.scopes.Scopes;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One VM on a worker. Its components share the library's modules, and each has the project's in a {@link Scope} of its
 * own. It calls plain {@code _process} and {@code _physics_process} hooks itself, and leaves all else to {@code
 * _parallel.worker}. {@link Post} describes the messages.
 */
final class Lane implements Host {
    final Scopes scopes;
    final Turn turn;

    private final Vm vm;
    private final Map<String, NodeLayout> layouts = new HashMap<>();
    private final List<@Nullable Resident> seats = new ArrayList<>();
    private SharedCode code;
    private Host modules;
    private long seed;
    private double time;
    private int frame;
    private long budget;

    /** How often scripts have asked for the time, the frame or a seed. */
    private int questions;

    Lane(SharedCode code) {
        this.code = code;
        modules = Scripting.modulesOf(code.pack);
        vm = Python.newVm(this);
        scopes = new Scopes(vm);
        turn = new Turn(vm);
        vm.defineModule(Primitives.MODULE, this::declare);
    }

    static Lane of(Vm vm) {
        return (Lane) vm.host;
    }

    byte[] answer(SharedCode current, byte[] message) {
        if (current.pack != code.pack) {
            code = current;
            modules = Scripting.modulesOf(current.pack);
            scopes.forgetLoads();
        }
        vm.setBudget(Primitives.OWN_BUDGET);
        BinaryWriter out = new BinaryWriter();
        try {
            work(new BinaryReader(message));
            out.bool(true);
            CopyWriter copies = new CopyWriter(vm, out, Py.NONE);
            for (Command command : turn.commands) {
                command.write(out, copies);
            }
        } catch (PyError error) {
            vm.setBudget(Primitives.OWN_BUDGET);
            ErrorReport report = ErrorReport.of(vm, error);
            out = new BinaryWriter();
            out.bool(false);
            out.text(report.summary());
            out.text(report.text());
        }
        turn.commands.clear();
        return out.content();
    }

    void admit(Resident resident) {
        while (seats.size() <= resident.seat) {
            seats.add(null);
        }
        seats.set(resident.seat, resident);
        resident.scope = scopes.open(null);
    }

    void dismiss(Resident resident) {
        seats.set(resident.seat, null);
        scopes.release(resident.scope);
    }

    private void work(BinaryReader in) {
        seed = in.longInteger();
        time = in.number();
        frame = in.count();
        budget = in.longInteger();
        CopyReader copies = new CopyReader(vm, in);
        Object mail = copies.read();
        if (mail != Py.NONE) {
            vm.callMethod(vm.importModule("_parallel.worker"), "take_mail", mail);
        }
        PyTuple request = PyTuple.EMPTY;
        while (!in.atEnd()) {
            Resident resident = Objects.requireNonNull(seats.get(in.count()));
            request = in.bool() ? (PyTuple) copies.read() : request;
            resident.ownNode.readChanges(in, copies, layouts);
            if (!advance(resident, request)) {
                vm.callMethod(resident, "take_turn", request.toArray());
            }
        }
    }

    /** Takes a turn that is a call of a plain method with a delta, and gives false for any other. */
    private boolean advance(Resident resident, PyTuple request) {
        if (!(request.get(2) instanceof Double delta) || resident.busy.size() > 0) {
            return false;
        }
        if (resident.isParked || !(resident.component instanceof PyObject component)) {
            return true;
        }
        begin(resident);
        String hook = ((PyStr) request.get(1)).value();
        if (!(component.type().lookup(hook) instanceof PyFunction function)
                || function.routine.code.kind() != Code.Kind.FUNCTION
                || component.getOwn(hook) != null) {
            return false;
        }
        Object problem = Py.NONE;
        vm.setBudget(budget);
        try {
            Interpreter.of(vm).call(function, component, delta);
            turn.settle();
        } catch (PyError error) {
            problem = Primitives.problem(vm, budget, error);
        }
        vm.setBudget(Primitives.OWN_BUDGET);
        if (problem != Py.NONE || turn.printedLength() > 0) {
            vm.callMethod(resident, "end_turn", problem);
        }
        return true;
    }

    private void begin(Resident resident) {
        scopes.enter(resident.scope);
        turn.begin(resident);
    }

    private void declare(ModuleBuilder module) {
        Primitives.declare(module);
        module.type(Vec2.TYPE);
        module.type(NodeHandle.TYPE);
        module.type(Resident.TYPE);
        module.constant("noise", new NoiseObject());
        module.constant("node_property", NativeProperty.of("node", PyType.OBJECT, (unused, self) -> turn.node(), null));
        module.def0("own_node", unused -> turn.node());
        module.def0("budget", unused -> Ints.of(budget));
        module.def0("frame", unused -> {
            questions++;
            return frame;
        });
        module.def0("printed", unused -> turn.takePrinted());
        module.def0("contacts", unused -> PyTuple.of(questions, turn.printedLength(), turn.commands.size()));
        module.def1("count_load", (unused, name) -> scopes.countLoad(vm.str(name)));
        module.def1("adopt", (unused, name) -> scopes.adopt(vm.str(name)));
        Primitives.action(module, "share(name)", a -> scopes.share(a.text(0)));
        Primitives.action(module, "begin(resident)", a -> begin((Resident) a.get(0)));
        Primitives.action(module, "settle()", a -> turn.settle());
        Primitives.action(module, "queue(*command)", a -> turn.command(null, null, PyTuple.of(a.rest())));
        Primitives.action(
                module,
                "tell(seat, *command)",
                a -> turn.commands.add(new Command(a.integer(0), null, null, PyTuple.of(a.rest()))));
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        CompiledModule module = code.find(name, modules);
        if (module != null && module.fileName().startsWith("res://")) {
            scopes.willImport(name, module);
        }
        return module;
    }

    @Override
    public String importName(String name, String importerFile) {
        return modules.importName(name, importerFile);
    }

    @Override
    public void write(String text) {
        turn.print(text);
    }

    @Override
    public double time() {
        questions++;
        return time;
    }

    @Override
    public long seed() {
        questions++;
        return seed;
    }
}
