package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.time.Clock;

/** Hands each of a frame's events to the widgets, in order. */
final class Interaction {
    private final Input input;
    private final Clock clock;
    private final Focus focus;
    private final Typing typing;
    private final Pointer pointer;
    private final Steering steering;

    Interaction(App app) {
        input = app.get(Input.class);
        clock = app.get(Clock.class);
        focus = app.get(Focus.class);
        typing = app.get(Typing.class);
        pointer = new Pointer(app);
        steering = new Steering(focus, typing);
    }

    void run() {
        focus.update();
        steering.advance(clock.unscaledDelta());
        typing.advance(clock.unscaledDelta());
        for (int i = 0; i < input.events().size(); i++) {
            pointer.take(input.events().get(i));
            steering.take(input.events().get(i));
        }
        pointer.hover();
    }
}
