package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The singletons of the project's plugins. They start before the first scene's nodes, and outlive every scene. */
final class Autoloads {
    private final Scripting scripting;
    private final Map<String, Object> byPlugin = new LinkedHashMap<>();
    private final Map<String, Object> byName = new LinkedHashMap<>();
    private final List<Script> scripts = new ArrayList<>();
    private boolean started;

    Autoloads(Scripting scripting) {
        this.scripting = scripting;
    }

    static void declare(ScriptApi api) {
        api.module()
                .function(
                        "plugin(id: str) -> Any",
                        "The runtime object of an enabled plugin.",
                        call -> find(call.get(Scripting.class).autoloads.byPlugin, "plugin runtime", call.text(0)))
                .function(
                        "autoload(name: str) -> Any",
                        "The singleton that an enabled plugin lists under [autoloads].",
                        call -> find(call.get(Scripting.class).autoloads.byName, "autoload", call.text(0)));
    }

    List<Script> scripts() {
        return scripts;
    }

    void start() {
        if (!started) {
            started = true;
            startMissing();
        }
    }

    /** Constructs and readies those that are not running: all at first, and after an edit the new and the mended. */
    void startMissing() {
        List<PluginData> plugins = scripting.content.pack().plugins();
        for (PluginData plugin : plugins == null || !started ? List.<PluginData>of() : plugins) {
            ScriptRef runtime = plugin.runtime();
            if (runtime != null) {
                construct(byPlugin, plugin.id(), runtime);
            }
            for (Map.Entry<String, ScriptRef> autoload : plugin.autoloads().entrySet()) {
                construct(byName, autoload.getKey(), autoload.getValue());
            }
        }
        for (Script script : scripts) {
            if (script.phase == Script.Phase.CONSTRUCTED) {
                String hook = script.object.type().lookup("on_ready") == null ? "_ready" : "on_ready";
                script.phase = call(script, hook) ? Script.Phase.READY : Script.Phase.CONSTRUCTED;
            }
        }
    }

    void sceneLoaded(String path) {
        for (Script script : scripts) {
            call(script, "on_scene_loaded", PyStr.of(path));
        }
    }

    /** They run during a pause too, since they belong to no scene. */
    void advance(HookList hook, double delta) {
        for (int i = 0; i < scripts.size(); i++) {
            Script script = scripts.get(i);
            Object function = script.isAwake() ? script.type.function(hook.hook) : null;
            if (function != null && (script.awaiting & hook.bit) == 0) {
                scripting.runner.advance(script, function, hook.bit, delta);
            }
        }
    }

    private void construct(Map<String, Object> singletons, String key, ScriptRef source) {
        if (singletons.containsKey(key)) {
            return;
        }
        scripting.runner.run(null, Runner.Allowance.LOADING, null, () -> {
            Object made = scripting.vm.call(scripting.scriptClasses.load(source, PyType.OBJECT));
            singletons.put(key, made);
            Script script = Script.of(made);
            if (script != null) {
                script.node = null;
            } else if (made instanceof PyObject object) {
                script = new Script(object, null, scripting.scriptClasses.of(object.type()));
            }
            if (script != null) {
                scripts.add(script);
            }
        });
    }

    private boolean call(Script script, String name, Object... arguments) {
        Object function = script.parked ? null : script.object.type().lookup(name);
        return function == null || scripting.runner.hook(script, Runner.Allowance.LOADING, function, arguments);
    }

    private static Object find(Map<String, Object> singletons, String kind, String key) {
        Object found = singletons.get(key);
        if (found == null) {
            throw ScriptError.key("There is no " + kind + " " + key + ". Is its plugin enabled in pite.toml?"
                    + Spelling.suggestion(key, singletons.keySet()));
        }
        return found;
    }
}
