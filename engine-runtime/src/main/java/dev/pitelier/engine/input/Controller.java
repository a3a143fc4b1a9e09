package dev.pitelier.engine.input;

import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The keys and actions of one player, or of everyone together. */
public final class Controller {
    /** A stick that leans this far counts as held. */
    static final double HELD_STRENGTH = 0.4;

    private static final class Action {
        final Switch state;
        final List<List<Key>> bindings;
        double strength;

        Action(Switch state, List<List<Key>> bindings) {
            this.state = state;
            this.bindings = bindings;
        }
    }

    private final Clock clock;
    private final double[] strengths = new double[Key.values().length];
    private final List<Switch> keys = new ArrayList<>();
    private final Map<String, Action> actionsByName = new HashMap<>();
    private final List<Action> actions = new ArrayList<>();
    private final Consumer<String> onUnknownAction;
    private final Action nothing;

    Controller(Clock clock, Consumer<String> onUnknownAction) {
        this.clock = clock;
        this.onUnknownAction = onUnknownAction;
        nothing = new Action(new Switch(clock), List.of());
        for (int i = 0; i < strengths.length; i++) {
            keys.add(new Switch(clock));
        }
    }

    public Switch key(Key key) {
        return keys.get(key.ordinal());
    }

    /** An action of {@code input.pite.toml}. An unknown one warns once and is never held. */
    public Switch action(String name) {
        return find(name).state;
    }

    /** How far an action is pushed, from 0 to 1. Only a stick gives what lies between. */
    public double strength(String name) {
        return find(name).strength;
    }

    void set(Key key, double strength) {
        strengths[key.ordinal()] = strength;
        key(key).set(strength >= HELD_STRENGTH);
        updateActions();
    }

    /** Takes new bindings. An action that stays keeps its state. */
    void bind(Map<String, List<List<Key>>> bindings) {
        Map<String, Action> old = new HashMap<>(actionsByName);
        actionsByName.clear();
        actions.clear();
        bindings.forEach((name, chords) -> {
            Action earlier = old.get(name);
            Action action = new Action(earlier == null ? new Switch(clock) : earlier.state, chords);
            actionsByName.put(name, action);
            actions.add(action);
        });
        updateActions();
    }

    void endTick() {
        for (int i = 0; i < keys.size(); i++) {
            keys.get(i).endTick();
        }
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).state.endTick();
        }
    }

    void endFrame() {
        for (int i = 0; i < keys.size(); i++) {
            keys.get(i).endFrame();
        }
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).state.endFrame();
        }
    }

    private Action find(String name) {
        Action action = actionsByName.get(name);
        if (action == null) {
            onUnknownAction.accept(name);
        }
        return action == null ? nothing : action;
    }

    private void updateActions() {
        for (Action action : actions) {
            action.strength = 0;
            for (List<Key> chord : action.bindings) {
                double weakest = 1;
                for (Key key : chord) {
                    weakest = Math.min(weakest, strengths[key.ordinal()]);
                }
                action.strength = Math.max(action.strength, weakest);
            }
            action.state.set(action.strength >= HELD_STRENGTH);
        }
    }
}
