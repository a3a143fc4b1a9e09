package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.Hooks;

/** Runs the scripts of nodes. */
public final class ScriptingPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.insert(Hooks.class, new NoHooks());
    }
}
