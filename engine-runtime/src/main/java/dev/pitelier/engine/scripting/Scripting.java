package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.Vm;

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

    Scripting(App app) {
        this.app = app;
        tree = app.get(Tree.class);
        console = app.get(Console.class);
        content = app.get(Content.class);
        api = app.get(ScriptApi.class);
        modules = new ProjectModules(app);
        vm = new Vm(modules);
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

    int apiLevel() {
        return content.settings().apiLevel();
    }
}
