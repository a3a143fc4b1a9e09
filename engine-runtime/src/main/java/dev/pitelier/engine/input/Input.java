package dev.pitelier.engine.input;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The state of keys, actions, the mouse and the window, as a resource. */
public final class Input {
    private record Action(Switch state, List<List<Key>> bindings) {}

    private final Clock clock;
    private final Console console;
    private final List<Switch> keys = new ArrayList<>();
    private final Map<String, Action> actionsByName = new LinkedHashMap<>();
    private final List<Action> actions = new ArrayList<>();
    private final List<InputEvent> events = new ArrayList<>();
    private final Set<String> unknownActions = new HashSet<>();
    private final Switch nothing;
    private double mouseX;
    private double mouseY;
    private double wheelX;
    private double wheelY;
    private double windowWidth;
    private double windowHeight;
    private double pixelRatio = 1;

    Input(App app) {
        clock = app.get(Clock.class);
        console = app.get(Console.class);
        nothing = new Switch(clock);
        for (int i = Key.values().length; i > 0; i--) {
            keys.add(new Switch(clock));
        }
        Content content = app.get(Content.class);
        windowWidth = content.settings().windowWidth();
        windowHeight = content.settings().windowHeight();
        bind(content.pack());
        content.onPatch(this::bind);
    }

    public Switch key(Key key) {
        return keys.get(key.ordinal());
    }

    /** An action of {@code input.pite.toml}. An unknown one warns once and is never held. */
    public Switch action(String name) {
        Action action = actionsByName.get(name);
        if (action != null) {
            return action.state;
        }
        if (unknownActions.add(name)) {
            console.warn(
                    "",
                    "There is no action \"" + name + "\" in input.pite.toml."
                            + Spelling.suggestion(name, actionsByName.keySet()));
        }
        return nothing;
    }

    /** This frame's events in order, for what must not miss a click between two frames. */
    public List<InputEvent> events() {
        return events;
    }

    /** In window pixels from the top-left corner. */
    public double mouseX() {
        return mouseX;
    }

    public double mouseY() {
        return mouseY;
    }

    /** Notches turned during this frame. */
    public double wheelX() {
        return wheelX;
    }

    public double wheelY() {
        return wheelY;
    }

    public double windowWidth() {
        return windowWidth;
    }

    public double windowHeight() {
        return windowHeight;
    }

    /** The device's pixels to each window pixel. */
    public double pixelRatio() {
        return pixelRatio;
    }

    /** For the frame loop: applies an event. */
    public void apply(InputEvent event) {
        events.add(event);
        if (event instanceof InputEvent.KeyChange change) {
            key(change.key()).set(change.down());
            updateActions();
        } else if (event instanceof InputEvent.MouseMove move) {
            mouseX = move.x();
            mouseY = move.y();
        } else if (event instanceof InputEvent.Wheel wheel) {
            wheelX += wheel.x();
            wheelY += wheel.y();
        } else if (event instanceof InputEvent.Resize size) {
            windowWidth = size.width();
            windowHeight = size.height();
            pixelRatio = size.pixelRatio();
        } else if (event instanceof InputEvent.FocusLost) {
            for (Switch key : keys) {
                key.set(false);
            }
            updateActions();
        }
    }

    /** For the frame loop: this tick has seen the edges. */
    public void endTick() {
        for (int i = 0; i < keys.size(); i++) {
            keys.get(i).endTick();
        }
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).state.endTick();
        }
    }

    /** For the frame loop: this frame has seen the edges. */
    public void endFrame() {
        if (clock.timeScale() == 0) {
            // No tick will come for these, and they must not fire when time goes on.
            endTick();
        }
        for (int i = 0; i < keys.size(); i++) {
            keys.get(i).endFrame();
        }
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).state.endFrame();
        }
        events.clear();
        wheelX = 0;
        wheelY = 0;
    }

    private void updateActions() {
        for (Action action : actions) {
            boolean held = false;
            for (List<Key> chord : action.bindings) {
                boolean whole = true;
                for (Key key : chord) {
                    whole &= key(key).isHeld();
                }
                held |= whole;
            }
            action.state.set(held);
        }
    }

    private void bind(Pack pack) {
        InputMap map = pack.inputMap();
        if (map == null) {
            return;
        }
        Map<String, Action> old = new HashMap<>(actionsByName);
        actionsByName.clear();
        actions.clear();
        unknownActions.clear();
        for (Map.Entry<String, List<String>> entry : map.actions().entrySet()) {
            Action earlier = old.get(entry.getKey());
            Action action = new Action(earlier == null ? new Switch(clock) : earlier.state, new ArrayList<>());
            for (String binding : entry.getValue()) {
                List<Key> chord = Key.chord(binding);
                if (chord == null) {
                    console.warn("", "input.pite.toml: \"" + binding + "\" names no key, so it is skipped.");
                } else {
                    action.bindings.add(chord);
                }
            }
            actionsByName.put(entry.getKey(), action);
            actions.add(action);
        }
        updateActions();
    }
}
