package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One game's Python world, as a resource. It holds the parts, which find each other through it. */
public final class Scripting {
    final App app;
    final Tree tree;
    final Console console;
    final Content content;
    final ScriptApi api;
    final ProjectModules modules;
    final Vm vm;
    final Runner runner;
    final Values values;
    final Bindings bindings;
    final ObjectClasses objectClasses;
    final NodeClasses nodeClasses;
    final ScriptClasses scriptClasses;
    final NodeScripts nodeScripts;
    final HookCalls hooks;
    final Autoloads autoloads;
    BiConsumer<PyException, Problem> failureListener = (exception, problem) -> {};

    Scripting(App app) {
        this.app = app;
        tree = app.get(Tree.class);
        console = app.get(Console.class);
        content = app.get(Content.class);
        api = app.get(ScriptApi.class);
        modules = new ProjectModules(
                content, console, app.get(Clock.class), app.get(Run.class).seed());
        vm = Python.newVm(modules);
        runner = new Runner(this);
        values = new Values(this);
        bindings = new Bindings(this);
        objectClasses = new ObjectClasses(this);
        nodeClasses = new NodeClasses(this);
        scriptClasses = new ScriptClasses(this);
        nodeScripts = new NodeScripts(this);
        hooks = new HookCalls(this);
        autoloads = new Autoloads(this);
        vm.defineModule("pite", new PiteModule(this)::declare);
        console.locateWith(runner::place);
        tree.listen(nodeScripts);
        app.get(Scenes.class).listen(new Scenes.Listener() {
            @Override
            public void loaded(String path) {
                autoloads.sceneLoaded(path);
            }

            @Override
            public void rebuilt() {
                nodeScripts.followScene();
            }
        });
        content.onPatch(new HotReload(this)::apply);
    }

    /** The VM that the scripts run on. */
    public Vm vm() {
        return vm;
    }

    /** Finds a pack's modules as a game does, for a VM elsewhere. */
    public static Host modulesOf(Pack pack) {
        return new ProjectModules(new Content(pack), new Console(ConsoleSink.SILENT), new Clock(), 0);
    }

    /** The name by which a VM on {@link #modulesOf} imports a file; null if the pack has no such script. */
    public static @Nullable String moduleNameOf(Pack pack, String file) {
        return ((ProjectModules) modulesOf(pack)).nameOf(file);
    }

    /** Whether an error should be placed in this file, rather than in its caller. */
    public static boolean isProjectFile(String file) {
        return Failures.isProjectFile(file);
    }

    /** The node that a Python value is, or null. */
    public static @Nullable Node nodeOf(Object value) {
        return value instanceof NodeObject object ? object.node : null;
    }

    /** A node's own Python object and then its components; none if no script has needed it. */
    public static List<PyObject> objectsOf(Node node) {
        List<PyObject> objects = new ArrayList<>();
        NodeObject object = NodeObject.existing(node);
        for (Script script : object == null ? List.<Script>of() : object.scripts()) {
            objects.add(script.object);
        }
        return objects;
    }

    public static boolean isSignal(Object value) {
        return Handle.unwrap(value, ScriptSignal.class) != null;
    }

    /** Hears of each exception that no script caught. For one from a signal's handler, it gets the handler's own. */
    public void onFailure(BiConsumer<PyException, Problem> listener) {
        failureListener = listener;
    }

    /** Anything that a binding may return, as a Python value. */
    public Object toPython(@Nullable Object value) {
        return values.toPython(value);
    }

    /** The loop budget of one hook. */
    public long budget() {
        return runner.budget();
    }

    /** Runs Python on behalf of a node's object, a component, or None. What it raises is shown, and parks that owner. */
    public void runFor(Object owner, Runnable work) {
        runner.run(Script.of(owner), Runner.Allowance.LOADING, null, work);
    }

    int apiLevel() {
        return content.settings().apiLevel();
    }
}
