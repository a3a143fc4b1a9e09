package dev.pitelier.engine.particles;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.scripting.Scripting;

/** Runs and draws Particles2D nodes. */
public final class ParticlePlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Emitters.class, Emitters::new);
        app.system("emit particles", Stage.ANIMATE).run(Emitters.class, Emitters::advance);
        ScriptApi.of(app)
                .nodeType(Particles.PARTICLES)
                .since(ApiLevel.ONE)
                .procedure(
                        "restart()",
                        "Removes the living particles, and starts emitting.",
                        call -> call.get(Emitters.class).restart(call.node()))
                .procedure(
                        "burst(count: int | None = None)",
                        "Gives birth to this many at once, by default amount, whether or not it is emitting.",
                        ParticlePlugin::burst);
    }

    /** Each birth counts against the loop budget, so that an endless loop of bursts is stopped like any other. */
    private static void burst(Call call) {
        double wanted = call.isNone(0) ? call.node().number(Particles.AMOUNT) : call.integer(0);
        int count = (int) Math.max(0, Math.min(Particles.MAX_AMOUNT, wanted));
        call.get(Scripting.class).vm().charge(count);
        call.get(Emitters.class).burst(call.node(), count);
    }
}
