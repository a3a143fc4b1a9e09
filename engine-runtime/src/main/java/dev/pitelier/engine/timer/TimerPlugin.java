package dev.pitelier.engine.timer;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.numeric.PortableMath;

/** Counts every running Timer, after the scripts' {@code _process}. */
public final class TimerPlugin implements Plugin {
    private record Counting(NodeList timers, Clock clock) {
        void advance() {
            for (int i = 0, size = timers.size(); i < size; i++) {
                Node timer = timers.get(i);
                if (timer != null && timer.isRunning() && timer.bool(Timers.RUNNING)) {
                    count(timer, clock.delta());
                }
            }
        }
    }

    @Override
    public void install(AppBuilder app) {
        app.provide(
                Counting.class, made -> new Counting(made.get(Tree.class).list(Timers.TIMER), made.get(Clock.class)));
        app.system("timers", Stage.PROCESS).run(Counting.class, Counting::advance);
        app.provide(Waits.class, Waits::new);
        app.system("waits", Stage.PROCESS).run(Waits.class, Waits::advance);
        Waits.declare(ScriptApi.of(app));
        ScriptApi.of(app)
                .nodeType(Timers.TIMER)
                .since(ApiLevel.ONE)
                .procedure(
                        "start(seconds: float | None = None)",
                        "Counts from zero, with a new wait_time if one is given.",
                        call -> {
                            if (!call.isNone(0)) {
                                call.node().set(Timers.WAIT_TIME, call.number(0));
                            }
                            restart(call.node(), true);
                        })
                .procedure("stop()", "Stops counting, without a timeout.", call -> restart(call.node(), false))
                .attribute("time_left: float", "Seconds until the next timeout; zero when stopped.", call -> {
                    Node timer = call.node();
                    double left = timer.number(Timers.WAIT_TIME) - timer.number(Timers.ELAPSED);
                    return call.returning(timer.bool(Timers.RUNNING) ? Math.max(0, left) : 0);
                });
    }

    private static void restart(Node timer, boolean running) {
        timer.set(Timers.ELAPSED, 0.0);
        timer.set(Timers.RUNNING, running);
    }

    private static void count(Node timer, double delta) {
        double wait = timer.number(Timers.WAIT_TIME);
        if (wait <= 0) {
            return;
        }
        double elapsed = timer.number(Timers.ELAPSED) + delta;
        if (elapsed < wait - Clock.EPSILON) {
            timer.set(Timers.ELAPSED, elapsed);
            return;
        }
        if (timer.bool(Timers.ONE_SHOT)) {
            restart(timer, false);
        } else {
            // The remainder carries over, but never a whole wait: a short timer must not build up a debt.
            double remainder = Math.max(0, elapsed - wait);
            timer.set(Timers.ELAPSED, remainder < wait ? remainder : PortableMath.fmod(remainder, wait));
        }
        timer.emit(Timers.TIMEOUT);
    }
}
