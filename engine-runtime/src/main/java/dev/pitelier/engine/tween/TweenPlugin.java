package dev.pitelier.engine.tween;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives scripts {@code pite.tween}, and plays tweens each frame. */
public final class TweenPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Tweens.class, Tweens::new);
        app.system("tweens", Stage.ANIMATE).run(Tweens.class, Tweens::advance);
        ScriptApi api = ScriptApi.of(app);
        api.module().function("tween() -> Tween", "A new tween, which starts by itself. Chain steps onto it.", call -> {
            Tween tween = new Tween(call.get(Tweens.class), call.caller());
            tween.play();
            return tween;
        });
        declareTween(
                api.objectType(
                        Tween.CLASS_NAME,
                        "Steps that play in turn. It pauses and ends with the first node that it moves."),
                call -> call.self(Tween.class));
        Members step = api.objectType(
                Step.CLASS_NAME,
                "A tween's property step. It also has every method of its tween, so that a chain goes on.");
        declareStep(step);
        declareTween(step, call -> call.self(Step.class).tween);
    }

    private static void declareTween(Members members, Function<Call, Tween> self) {
        members.function(
                        "property(target: Any, name: str, value: Any, seconds: float) -> TweenStep",
                        "Moves a number, vector or colour of a node, a node's id or any object. The name may be position.x or modulate.a.",
                        call -> property(call, self.apply(call)))
                .function("callback(fn: Callable[[], Any], delay: float = 0) -> Tween", "Calls a function.", call -> {
                    Callback callback = call.callback(0);
                    double delay = seconds(call, 1);
                    Step step = self.apply(call).add(null, 0);
                    step.callback = callback;
                    step.delay = delay;
                    return step.tween;
                })
                .function(
                        "interval(seconds: float) -> Tween",
                        "Waits.",
                        call -> self.apply(call).add(null, seconds(call, 0)).tween)
                .function("parallel() -> Tween", "Makes the next step play together with the last.", call -> {
                    self.apply(call).joinsNext = true;
                    return self.apply(call);
                })
                .function(
                        "loops(n: int = 0) -> Tween",
                        "Plays all the steps this many times; 0 is without end.",
                        call -> {
                            if (call.integer(0) < 0) {
                                throw ScriptError.value("A tween cannot loop fewer than 0 times.");
                            }
                            self.apply(call).loops = call.integer(0);
                            return self.apply(call);
                        })
                .function(
                        "on_finished(fn: Callable[[], Any]) -> Tween",
                        "Calls a function after the last round.",
                        call -> {
                            self.apply(call).whenFinished.add(call.callback(0));
                            return self.apply(call);
                        })
                .procedure(
                        "pause()",
                        "Holds it where it is.",
                        call -> self.apply(call).pause())
                .procedure(
                        "play()",
                        "Goes on after pause or stop, or plays a finished tween again.",
                        call -> self.apply(call).play())
                .procedure(
                        "stop()",
                        "Holds it, and rewinds it to its first step.",
                        call -> self.apply(call).stop())
                .procedure(
                        "kill()",
                        "Ends it for good, without on_finished.",
                        call -> self.apply(call).kill())
                .function(
                        "is_running() -> bool",
                        "Whether it is playing.",
                        call -> self.apply(call).isRunning())
                .since(ApiLevel.ONE)
                .awaitable("Waits for its end, and gives False if it was killed.", self::apply);
    }

    private static void declareStep(Members members) {
        members.function(
                        "trans(name: str) -> TweenStep",
                        "Sets the curve: linear (the default), quad, cubic, sine, back, bounce or elastic.",
                        call -> edit(call, step -> step.transition = named(call, Transition.values())))
                .function(
                        "ease(name: str) -> TweenStep",
                        "Sets the curve's slow ends: in, out, in_out (the default) or out_in.",
                        call -> edit(call, step -> step.ease = named(call, Ease.values())))
                .function(
                        "from_(value: Any) -> TweenStep",
                        "Starts from this value, not from what the target holds when the step begins.",
                        call -> edit(call, step -> {
                            split(call, 0, Objects.requireNonNull(step.attribute), step.from);
                            step.hasFrom = true;
                        }))
                .function(
                        "delay(seconds: float) -> TweenStep",
                        "Waits before the step begins.",
                        call -> edit(call, step -> step.delay = seconds(call, 0)));
    }

    private static Step edit(Call call, Consumer<Step> change) {
        change.accept(call.self(Step.class));
        return call.self(Step.class);
    }

    private static Step property(Call call, Tween tween) {
        Attribute attribute = call.attribute(0, call.text(1));
        double[] goal = new double[4];
        split(call, 2, attribute, goal);
        Step step = tween.add(attribute, seconds(call, 3));
        System.arraycopy(goal, 0, step.to, 0, goal.length);
        return step;
    }

    private static void split(Call call, int argument, Attribute attribute, double[] channels) {
        Attribute.split(call.value(argument, attribute.type()), channels);
        if (!Double.isFinite(channels[0] + channels[1])) {
            throw ScriptError.value("A tween cannot reach NaN or infinity.");
        }
    }

    private static double seconds(Call call, int argument) {
        double seconds = call.number(argument);
        if (!(seconds >= 0)) {
            throw ScriptError.value("A tween's seconds must be zero or more.");
        }
        return seconds;
    }

    private static <T extends Enum<T>> T named(Call call, T[] options) {
        List<String> names = new ArrayList<>();
        for (T option : options) {
            if (option.name().equalsIgnoreCase(call.text(0))) {
                return option;
            }
            names.add(option.name().toLowerCase(Locale.ROOT));
        }
        throw ScriptError.value("\"" + call.text(0) + "\" is not one of " + String.join(", ", names) + ".");
    }
}
