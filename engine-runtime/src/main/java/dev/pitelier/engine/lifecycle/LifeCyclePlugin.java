package dev.pitelier.engine.lifecycle;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Tree;

/** Provides the {@link Tree} and {@link Scenes}, frees nodes at the end of each frame, and lets scripts use both. */
public final class LifeCyclePlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Tree.class, made -> new Tree(made, made.get(Console.class)));
        app.provide(Scenes.class, Scenes::new);
        app.system("free nodes", Stage.CLEAN_UP).run(Tree.class, Tree::cleanUp);
        app.system("change scene", Stage.CLEAN_UP).run(Scenes.class, Scenes::changeIfAsked);
        ScriptApi api = ScriptApi.of(app);
        NodeMethods.declare(api);
        declareScenes(api.module().since(ApiLevel.ONE));
        declareTime(api.module().since(ApiLevel.ONE));
    }

    private static void declareScenes(Members pite) {
        pite.function(
                        "spawn(scene: str, parent: Node | None = None, position: VecLike | None = None) -> Any",
                        "Adds a copy of a scene under a parent, by default the root, and returns the copy's root after its _ready.",
                        LifeCyclePlugin::spawn)
                .function(
                        "instantiate(scene: str) -> Any",
                        "Makes a copy of a scene outside the tree, to set up before add_child.",
                        call -> call.get(Scenes.class).instantiate(call.text(0)))
                .function(
                        "root() -> Any",
                        "The root of the current scene.",
                        call -> call.get(Tree.class).root())
                .function(
                        "get_node(path: str) -> Any",
                        "The node at a path from the root, or at /id. A miss raises KeyError.",
                        call -> NodePaths.require(call.get(Tree.class), null, call.text(0)))
                .function(
                        "find_node(path: str) -> Any",
                        "As get_node, but a miss gives None.",
                        call -> NodePaths.find(call.get(Tree.class), null, call.text(0)))
                .function(
                        "nodes_in_group(group: str) -> list[Any]",
                        "A new list of the nodes in a group.",
                        call -> call.get(Tree.class).group(call.text(0)))
                .procedure(
                        "change_scene(scene: str)",
                        "Replaces the current scene at the end of the frame, and ends a pause.",
                        call -> call.get(Scenes.class).change(call.text(0)))
                .procedure(
                        "reload_scene()",
                        "Starts the current scene again at the end of the frame.",
                        call -> call.get(Scenes.class)
                                .change(call.get(Scenes.class).current()))
                .function(
                        "current_scene() -> str",
                        "The path of the current scene.",
                        call -> call.get(Scenes.class).current())
                .procedure(
                        "quit()",
                        "Ends the game after this frame.",
                        call -> call.get(Run.class).quit());
    }

    private static Node spawn(Call call) {
        Tree tree = call.get(Tree.class);
        Node parent = call.isNone(1) ? tree.root() : call.node(1);
        if (parent == null) {
            throw ScriptError.runtime("There is no scene to spawn into yet.");
        }
        Node node = call.get(Scenes.class).instantiate(call.text(0));
        if (!call.isNone(2)) {
            if (!node.isA(Nodes.NODE_2D)) {
                throw ScriptError.type("The root of " + call.text(0) + " has no position. Make it a Node2D.");
            }
            node.set(Nodes.POSITION, call.x(2), call.y(2));
        }
        tree.add(parent, node);
        return node;
    }

    private static void declareTime(Members pite) {
        pite.procedure(
                        "set_paused(paused: bool)",
                        "Pauses or resumes physics, and every node whose process_mode allows it.",
                        call -> call.get(Tree.class).setPaused(call.bool(0)))
                .function(
                        "is_paused() -> bool",
                        "Whether the game is paused.",
                        call -> call.get(Tree.class).isPaused())
                .procedure(
                        "set_time_scale(scale: float)",
                        "Makes game time pass faster or slower: 0.5 is slow motion.",
                        call -> {
                            double scale = call.number(0);
                            if (!(scale >= 0 && scale <= Double.MAX_VALUE)) {
                                throw ScriptError.value("The time scale must be a finite number, zero or more.");
                            }
                            call.get(Clock.class).setTimeScale(scale);
                        })
                .function(
                        "time_scale() -> float",
                        "How fast game time passes.",
                        call -> call.returning(call.get(Clock.class).timeScale()))
                .function(
                        "time() -> float",
                        "Seconds of game time since the start.",
                        call -> call.returning(call.get(Clock.class).time()))
                .function(
                        "frame() -> int",
                        "The number of this frame, from 1.",
                        call -> call.get(Clock.class).frame());
    }
}
