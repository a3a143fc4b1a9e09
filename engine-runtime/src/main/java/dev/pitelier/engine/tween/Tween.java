package dev.pitelier.engine.tween;

import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups of steps that play one after another. It pauses and ends with the first node that it moves. */
final class Tween extends Completion {
    static final String CLASS_NAME = "Tween";

    /** The most rounds in one frame, so that an endless tween that takes no time does not hang the game. */
    private static final int MAX_ROUNDS = 100;

    /** Once its own callbacks have added this many steps in one frame, the rest wait for the next. */
    private static final int MAX_ADDED = 100;

    final List<Callback> whenFinished = new ArrayList<>();

    /** How often to play it; zero is without end. */
    int loops = 1;

    boolean joinsNext;
    boolean listed;

    private final Tweens tweens;
    private final List<List<Step>> groups = new ArrayList<>();
    private @Nullable Node anchor;
    private boolean anchored;
    private boolean playing = true;
    private boolean killed;
    private int group;
    private int round;
    private int rewinds;
    private int addedInFrame;
    private double time;

    /** Until it has a target, it follows the node whose script made it. */
    Tween(Tweens tweens, @Nullable Node maker) {
        super(CLASS_NAME);
        this.tweens = tweens;
        anchor = maker;
    }

    Step add(@Nullable Attribute attribute, double seconds) {
        if (killed || isComplete()) {
            throw ScriptError.runtime("This tween has ended. Make a new one with pite.tween().");
        }
        if (!joinsNext || groups.isEmpty()) {
            groups.add(new ArrayList<>());
        }
        joinsNext = false;
        addedInFrame++;
        Step step = new Step(this, attribute, seconds);
        groups.get(groups.size() - 1).add(step);
        if (!anchored && attribute != null && attribute.node() != null) {
            anchor = attribute.node();
            anchored = true;
        }
        return step;
    }

    boolean isRunning() {
        return playing && !(anchor != null && anchor.isFreed());
    }

    boolean needsTime() {
        return playing;
    }

    void pause() {
        playing = false;
    }

    void play() {
        if (killed) {
            return;
        }
        if (isComplete()) {
            stop();
            reopen();
        }
        playing = true;
        tweens.add(this);
    }

    void stop() {
        playing = false;
        round = 0;
        rewinds++;
        rewind();
    }

    /** Ends it for good. Whoever awaits it goes on, but {@code on_finished} is not called. */
    void kill() {
        playing = false;
        killed = true;
        if (!isComplete()) {
            complete(false);
        }
    }

    void advance(double delta, boolean paused) {
        if (anchor != null && anchor.isFreed()) {
            kill();
        }
        if (!playing || (anchor == null ? paused : !anchor.isRunning())) {
            return;
        }
        time += delta;
        addedInFrame = 0;
        for (int rounds = 0; rounds < MAX_ROUNDS && playGroups(); rounds++) {
            if ((++round >= loops && loops > 0) || groups.isEmpty()) {
                finish();
                return;
            }
            double carried = time;
            rewind();
            time = carried;
            if (length() == 0) {
                time = 0;
                if (loops == 0) {
                    return;
                }
            }
        }
    }

    /** Plays as far as the time reaches, and tells whether that was to the end of a round. */
    private boolean playGroups() {
        int start = rewinds;
        for (; group < groups.size(); group++) {
            List<Step> steps = groups.get(group);
            for (int i = 0; i < steps.size(); i++) {
                if (!steps.get(i).show(time)) {
                    kill();
                }
                if (!playing || rewinds != start || addedInFrame >= MAX_ADDED) {
                    return false;
                }
            }
            if (time < length(steps) - Clock.EPSILON) {
                return false;
            }
            time = Math.max(0, time - length(steps));
        }
        return true;
    }

    private void finish() {
        playing = false;
        complete(true);
        for (int i = 0, size = whenFinished.size(); i < size; i++) {
            whenFinished.get(i).call();
        }
    }

    private void rewind() {
        group = 0;
        time = 0;
        for (int g = 0; g < groups.size(); g++) {
            for (int i = 0; i < groups.get(g).size(); i++) {
                groups.get(g).get(i).rewind();
            }
        }
    }

    private double length() {
        double sum = 0;
        for (int g = 0; g < groups.size(); g++) {
            sum += length(groups.get(g));
        }
        return sum;
    }

    private static double length(List<Step> steps) {
        double longest = 0;
        for (int i = 0; i < steps.size(); i++) {
            longest = Math.max(longest, steps.get(i).length());
        }
        return longest;
    }
}
