package dev.pitelier.engine.game;

import dev.pitelier.engine.animation.AnimationPlugin;
import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.audio.AudioPlugin;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.controls.ControlsPlugin;
import dev.pitelier.engine.drawing.DrawingPlugin;
import dev.pitelier.engine.input.InputPlugin;
import dev.pitelier.engine.lifecycle.LifeCyclePlugin;
import dev.pitelier.engine.lights.LightPlugin;
import dev.pitelier.engine.noise.NoisePlugin;
import dev.pitelier.engine.parallel.ParallelPlugin;
import dev.pitelier.engine.particles.ParticlePlugin;
import dev.pitelier.engine.physics.PhysicsPlugin;
import dev.pitelier.engine.saving.SavingPlugin;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.scripting.ScriptingPlugin;
import dev.pitelier.engine.shaders.ShaderPlugin;
import dev.pitelier.engine.sketch.SketchPlugin;
import dev.pitelier.engine.sprites.SpritePlugin;
import dev.pitelier.engine.streaming.StreamingPlugin;
import dev.pitelier.engine.text.TextPlugin;
import dev.pitelier.engine.tilemap.TileMapPlugin;
import dev.pitelier.engine.timer.TimerPlugin;
import dev.pitelier.engine.tween.TweenPlugin;
import dev.pitelier.engine.view.ViewPlugin;
import java.util.ArrayList;
import java.util.List;

/** What the engine ships with. */
public final class BuiltIns {
    private BuiltIns() {}

    /** The built-in plugins. Within a stage, their systems run in this order. */
    public static List<Plugin> plugins() {
        List<Plugin> plugins = new ArrayList<>();
        plugins.add(new LifeCyclePlugin());
        plugins.add(new InputPlugin());
        plugins.add(new ScriptingPlugin());
        plugins.add(new ParallelPlugin());
        plugins.add(new TimerPlugin());
        plugins.add(new SavingPlugin());

        plugins.add(new ShaderPlugin());
        plugins.add(new SpritePlugin());
        plugins.add(new AnimationPlugin());
        plugins.add(new ParticlePlugin());
        plugins.add(new LightPlugin());
        plugins.add(new TextPlugin());
        plugins.add(new ControlsPlugin());

        plugins.add(new PhysicsPlugin());
        plugins.add(new TileMapPlugin());
        plugins.add(new TweenPlugin());
        plugins.add(new ViewPlugin());
        plugins.add(new NoisePlugin());
        plugins.add(new StreamingPlugin());
        plugins.add(new SketchPlugin());
        plugins.add(new AudioPlugin());
        plugins.add(new DrawingPlugin());
        return plugins;
    }

    /** All that the built-in plugins offer to scenes and scripts. */
    public static ScriptApi api() {
        AppBuilder app = new AppBuilder();
        for (Plugin plugin : plugins()) {
            app.add(plugin);
        }
        return ScriptApi.of(app);
    }

    /** Every built-in node type and project setting. Each call works it out anew, so keep it. */
    public static Schema schema() {
        return api().schema();
    }
}
