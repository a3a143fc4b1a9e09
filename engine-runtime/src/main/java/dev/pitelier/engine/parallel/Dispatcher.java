package dev.pitelier.engine.parallel;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's side of the workers, as a resource. It does nothing until a script has imported {@code _parallel.game}. */
public final class Dispatcher {
    /** How many frames a job takes where the workers are not live. */
    private static final int JOB_FRAMES = 3;

    /** The lane of a job that has not arrived, and the frame that asked for it. */
    private record Job(int lane, int frame) {}

    private static final class Waiter extends Completion {
        Waiter() {
            super(ParallelPlugin.WAITER);
        }
    }

    private final App app;
    private final Workers workers;
    private final List<Job> jobs = new ArrayList<>();
    private final PyList arrived = new PyList();
    private final ArrayDeque<Integer> asked = new ArrayDeque<>();
    private int nextJobLane = Lanes.COUNT;
    private @Nullable Pack code;
    private @Nullable Object driver;

    /** The generator of the step under way, which yields while it lacks an answer. */
    private @Nullable Object step;

    private boolean patched;
    private boolean reloaded;

    Dispatcher(App app) {
        this.app = app;
        workers = app.has(Workers.class) ? app.get(Workers.class) : new OneThread();
        app.get(Content.class).onPatch(patch -> code = null);
        if (app.get(Run.class).hasScripts()) {
            app.get(Scripting.class).vm().defineModule(Primitives.MODULE, this::declare);
            app.get(Content.class).onPatch(patch -> {
                patched = true;
                reloaded |= !patch.modules().isEmpty();
            });
        }
    }

    /** The lane of a job that should arrive with the next frame, or -1. A replay knows better, and does not ask. */
    public int finishedJob() {
        for (int i = 0; i < jobs.size(); i++) {
            Job job = jobs.get(i);
            if (workers.isLive()
                    ? workers.hasAnswered(job.lane)
                    : app.get(Clock.class).frame() + 1 >= job.frame + JOB_FRAMES) {
                return job.lane;
            }
        }
        return -1;
    }

    /** Makes the next frame hand over a job's result, and wait for that if it must. */
    public void arrive(int lane) {
        if (jobs.removeIf(job -> job.lane == lane)) {
            arrived.add(lane);
        }
    }

    /** Runs the turns that the hooks just called have queued. */
    Progress exchange() {
        Object function = driver;
        if (function == null) {
            return Progress.DONE;
        }
        Scripting scripting = app.get(Scripting.class);
        Vm vm = scripting.vm();
        scripting.runFor(Py.NONE, () -> {
            vm.setBudget(Primitives.OWN_BUDGET);
            Object steps = step;
            step = null;
            if (steps == null) {
                steps = vm.call(function, patched, reloaded);
                patched = false;
                reloaded = false;
            }
            step = vm.next(steps) == null ? null : steps;
        });
        return step == null ? Progress.DONE : Progress.WAITING;
    }

    private void declare(ModuleBuilder module) {
        Scripting scripting = app.get(Scripting.class);
        Console console = app.get(Console.class);
        Primitives.declare(module);
        Roster roster = new Roster();
        Post post = new Post(app, roster);
        roster.declare(module);
        module.constant("arrived", arrived);
        Primitives.action(module, "drive(function)", a -> driver = a.get(0));
        Primitives.action(
                module, "send(mail, with_turns)", a -> send(roster, post, (PyDict) a.get(0), a.flag(1, true)));
        module.def0("collect", vm -> collect(post));
        Primitives.action(module, "obey(game)", a -> Orders.carryOut(app, roster, a.get(0)));
        module.def1("start_job", (vm, mail) -> startJob(post, mail));
        module.def1("job_answer", (vm, lane) -> jobAnswer(post, vm.toInt(lane)));
        module.def1("node_id", (vm, value) -> {
            Node node = Scripting.nodeOf(value);
            return node == null ? Py.NONE : PyStr.of(node.id());
        });
        module.def1("find", (vm, id) -> scripting.toPython(app.get(Tree.class).find(vm.str(id))));
        module.def0("waiter", vm -> {
            Waiter waiter = new Waiter();
            return PyTuple.of(
                    scripting.toPython(waiter), NativeFunction.raw("finish", null, (unused, self, args, keywords) -> {
                        waiter.complete(args[0]);
                        return Py.NONE;
                    }));
        });
        module.def("report(is_error, node, file, line, message, traceback)", (vm, a) -> {
            Problem.Severity severity = a.flag(0, true) ? Problem.Severity.ERROR : Problem.Severity.WARNING;
            console.report(new Problem(severity, a.text(2), a.integer(3), a.text(1), a.text(4), a.text(5)));
            return Py.NONE;
        });
    }

    public Workers workers() {
        return workers;
    }

    /** The part of the pack that workers need. It is the same object until a hot reload. */
    public Pack code() {
        if (code == null) {
            Pack whole = app.get(Content.class).pack();
            Pack.Builder scripts = Pack.builder();
            whole.modules().forEach(scripts::module);
            whole.library().forEach(scripts::libraryModule);
            // Imports look in the folders of the scenes' scripts.
            whole.scenes().forEach(scripts::scene);
            code = scripts.build();
        }
        return code;
    }

    /** Starts each lane that has mail in the dict, or turns if they are wanted. */
    private void send(Roster roster, Post post, PyDict mail, boolean withTurns) {
        if (!asked.isEmpty()) {
            // A step was cut short, and two threads must never be in one lane.
            throw Errors.runtime("Parallel components have stopped, because of an earlier error. Restart the game.");
        }
        Vm vm = app.get(Scripting.class).vm();
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            Object letters = mail.get(vm, lane);
            if (letters != null || (withTurns && !roster.rows[lane].callers.isEmpty())) {
                workers.send(lane, code(), post.write(lane, Py.orNone(letters), withTurns));
                asked.add(lane);
            }
        }
    }

    /** Takes in answers, in the order of the lanes, and tells whether that was all of them. */
    private boolean collect(Post post) {
        while (!asked.isEmpty()) {
            byte[] answer = workers.receive(asked.element());
            if (answer == null) {
                return false;
            }
            post.deliver(asked.remove(), answer);
        }
        return true;
    }

    private int startJob(Post post, Object mail) {
        int lane = nextJobLane++;
        workers.send(lane, code(), post.write(lane, mail, false));
        jobs.add(new Job(lane, app.get(Clock.class).frame()));
        return lane;
    }

    /** A list of what the job told, or None while there is no answer. */
    private Object jobAnswer(Post post, int lane) {
        byte[] answer = workers.receive(lane);
        if (answer == null) {
            return Py.NONE;
        }
        PyList told = new PyList();
        post.read(answer, command -> told.add(command.value));
        return told;
    }
}
