package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Nodes;

/** Runs the scripts of nodes, and provides {@link Hooks}. */
public final class ScriptingPlugin implements Plugin {
    static final Hook READY =
            Hook.of("_ready()", "Called once, when the node has entered the tree. Parents come before children.");
    static final Hook PROCESS =
            Hook.of("_process(delta: float)", "Called every frame, with the seconds since the last.");
    static final Hook PHYSICS_PROCESS =
            Hook.of("_physics_process(delta: float)", "Called 60 times a second, before each step of the physics.");
    static final Hook EXIT_TREE =
            Hook.of("_exit_tree()", "Called before the node leaves the tree. Children come before parents.");
    static final Hook ENABLE = Hook.of("_on_enable()", "Called after _ready, and whenever it is switched on again.");
    static final Hook DISABLE = Hook.of("_on_disable()", "Called when it is switched off, and before _exit_tree.");

    static final Property LOOP_BUDGET = Property.number("scripts.loop_budget", 1)
            .atLeast(0.01)
            .since(ApiLevel.ONE)
            .describedAs(
                    "About how many seconds one hook may run before it is stopped. Loading and _ready get ten times that.");

    @Override
    public void install(AppBuilder app) {
        app.provideLazily(Scripting.class, Scripting::new);
        app.provide(
                Hooks.class,
                made -> made.get(Run.class).hasScripts() ? made.get(Scripting.class).hooks : new NoHooks());
        app.system("_physics_process", Stage.TICK)
                .run(Scripting.class, scripting -> scripting.hooks.advance(PHYSICS_PROCESS, Clock.TICK));
        app.system("_process", Stage.PROCESS)
                .run(
                        Scripting.class,
                        scripting -> scripting.hooks.advance(
                                PROCESS, scripting.app.get(Clock.class).delta()));

        ScriptApi api = ScriptApi.of(app).setting(LOOP_BUDGET);
        api.nodeType(Nodes.NODE)
                .hook(READY)
                .hook(PROCESS)
                .hook(PHYSICS_PROCESS)
                .hook(EXIT_TREE)
                .since(ApiLevel.ONE)
                .hook(ENABLE)
                .hook(DISABLE);
        NodeLink.declare(api);
        SignalMethods.declare(api);
        Export.declare(api);
        Components.declare(api);
        Task.declare(api);
        Autoloads.declare(api);
        NumberFunctions.declare(api.module().since(ApiLevel.ONE));
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "is_valid(node: Node | None) -> bool",
                        "Whether this is a node that has not been freed.",
                        call -> call.opaque(0) instanceof NodeObject object && !object.node.isFreed());
    }
}
