package dev.pitelier.engine.tween;

import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.time.Clock;
import org.jspecify.annotations.Nullable;

/** One step of a {@link Tween}: after a delay it moves an attribute, calls a function, or does nothing. */
final class Step extends ScriptObject {
    static final String CLASS_NAME = "TweenStep";

    final Tween tween;
    final @Nullable Attribute attribute;
    final double[] from = new double[4];
    final double[] to = new double[4];
    boolean hasFrom;

    @Nullable
    Callback callback;

    Transition transition = Transition.LINEAR;
    Ease ease = Ease.IN_OUT;
    double delay;

    private final double seconds;
    private final double[] now = new double[4];
    private boolean begun;
    private boolean done;

    Step(Tween tween, @Nullable Attribute attribute, double seconds) {
        super(CLASS_NAME);
        this.tween = tween;
        this.attribute = attribute;
        this.seconds = seconds;
    }

    double length() {
        return delay + seconds;
    }

    void rewind() {
        begun = false;
        done = false;
    }

    /** Shows the step as it is this long after its turn came. False means that its target is gone. */
    boolean show(double time) {
        if (done || time < delay - Clock.EPSILON) {
            return true;
        }
        done = time >= length() - Clock.EPSILON;
        if (callback != null) {
            callback.call();
        }
        if (attribute == null) {
            return true;
        }
        if (!begun && !hasFrom && !attribute.read(from)) {
            return false;
        }
        begun = true;
        if (done) {
            return attribute.write(to);
        }
        double progress = ease.apply(transition, Math.max(0, time - delay) / seconds);
        for (int i = 0; i < now.length; i++) {
            now[i] = from[i] + (to[i] - from[i]) * progress;
        }
        return attribute.write(now);
    }
}
