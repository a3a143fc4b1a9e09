package dev.pitelier.engine.input;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.InputMap;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The state of keys, actions, the mouse and the window, as a resource. */
public final class Input {
    /** How many gamepads are told apart. */
    public static final int PLAYERS = 4;

    /** The keyboard and the mouse, as a source after the gamepads. */
    private static final int DESK = PLAYERS;

    private final Clock clock;
    private final Console console;
    private final Controller everyone;
    private final List<Controller> controllers = new ArrayList<>();
    private final double[][] sources = new double[PLAYERS + 1][Key.values().length];
    private final boolean[][] padsDown = new boolean[PLAYERS][Key.values().length];
    private final List<InputEvent> events = new ArrayList<>();
    private final List<InputEvent.Touch> touches = new ArrayList<>();
    private final Set<String> actionNames = new LinkedHashSet<>();
    private final Set<String> unknownActions = new HashSet<>();
    private boolean captured;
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
        for (int i = 0; i <= PLAYERS; i++) {
            controllers.add(new Controller(clock, this::warnOfUnknown));
        }
        everyone = controllers.get(PLAYERS);
        Content content = app.get(Content.class);
        windowWidth = content.settings().windowWidth();
        windowHeight = content.settings().windowHeight();
        bind(content.pack());
        content.onPatch(this::bind);
    }

    public Switch key(Key key) {
        return everyone.key(key);
    }

    /** An action of {@code input.pite.toml}. An unknown one warns once and is never held. */
    public Switch action(String name) {
        return everyone.action(name);
    }

    /** Every device at once. */
    public Controller everyone() {
        return everyone;
    }

    /** One gamepad, counted from 0. The first player also has the keyboard and the mouse. */
    public Controller player(int index) {
        return controllers.get(index);
    }

    /** The fingers on the screen, in the order in which they landed. */
    public List<InputEvent.Touch> touches() {
        return touches;
    }

    /** While text is being entered, keys and gamepads reach only {@link #events()}, so typing does not steer. */
    public void capture(boolean typing) {
        captured = typing;
    }

    /** This frame's events in order. A gamepad's control also gives a key change when it comes to be held or let go. */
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
            set(DESK, change.key(), change.down() ? 1 : 0);
        } else if (event instanceof InputEvent.Pad pad) {
            apply(pad);
        } else if (event instanceof InputEvent.Touch touch) {
            apply(touch);
        } else if (event instanceof InputEvent.MouseMove move) {
            mouseX = move.x();
            mouseY = move.y();
        } else if (event instanceof InputEvent.Wheel wheel) {
            wheelX += wheel.x();
            wheelY += wheel.y();
            if (wheel.y() != 0) {
                set(DESK, wheel.y() < 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN, 1);
                set(DESK, wheel.y() < 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN, 0);
            }
        } else if (event instanceof InputEvent.Resize size) {
            windowWidth = size.width();
            windowHeight = size.height();
            pixelRatio = size.pixelRatio();
        } else if (event instanceof InputEvent.FocusLost) {
            for (Key key : Key.values()) {
                set(DESK, key, 0);
            }
            touches.clear();
        }
    }

    /** For the frame loop: this tick has seen the edges. */
    public void endTick() {
        for (int i = 0; i < controllers.size(); i++) {
            controllers.get(i).endTick();
        }
    }

    /** For the frame loop: this frame has seen the edges. */
    public void endFrame() {
        if (clock.timeScale() == 0) {
            // No tick will come for these, and they must not fire when time goes on.
            endTick();
        }
        for (int i = 0; i < controllers.size(); i++) {
            controllers.get(i).endFrame();
        }
        events.clear();
        wheelX = 0;
        wheelY = 0;
    }

    private void apply(InputEvent.Pad pad) {
        if (pad.player() < 0 || pad.player() >= PLAYERS) {
            return;
        }
        double strength = pad.strength() > 0 ? Math.min(1, pad.strength()) : 0;
        boolean down = strength >= Controller.HELD_STRENGTH;
        if (down != padsDown[pad.player()][pad.key().ordinal()]) {
            padsDown[pad.player()][pad.key().ordinal()] = down;
            events.add(new InputEvent.KeyChange(pad.key(), down));
        }
        set(pad.player(), pad.key(), strength);
    }

    private void apply(InputEvent.Touch touch) {
        int index = 0;
        while (index < touches.size() && touches.get(index).finger() != touch.finger()) {
            index++;
        }
        if (index < touches.size()) {
            touches.remove(index);
        }
        if (touch.down()) {
            touches.add(index, touch);
        }
    }

    private void set(int source, Key key, double wanted) {
        int index = key.ordinal();
        double strength = captured && key != Key.MOUSE_LEFT ? 0 : wanted;
        if (sources[source][index] == strength) {
            return;
        }
        sources[source][index] = strength;
        double strongest = 0;
        for (double[] each : sources) {
            strongest = Math.max(strongest, each[index]);
        }
        everyone.set(key, strongest);
        int player = source == DESK ? 0 : source;
        player(player).set(key, Math.max(sources[player][index], player == 0 ? sources[DESK][index] : 0));
    }

    private void warnOfUnknown(String name) {
        if (unknownActions.add(name)) {
            console.warn(
                    "",
                    "There is no action \"" + name + "\" in input.pite.toml." + Spelling.suggestion(name, actionNames));
        }
    }

    private void bind(Pack pack) {
        InputMap map = pack.inputMap();
        if (map == null) {
            return;
        }
        Map<String, List<List<Key>>> bindings = new LinkedHashMap<>();
        for (Map.Entry<String, List<String>> entry : map.actions().entrySet()) {
            List<List<Key>> chords = new ArrayList<>();
            for (String binding : entry.getValue()) {
                List<Key> chord = Key.chord(binding);
                if (chord == null) {
                    console.warn("", "input.pite.toml: \"" + binding + "\" names no key, so it is skipped.");
                } else {
                    chords.add(chord);
                }
            }
            bindings.put(entry.getKey(), chords);
        }
        unknownActions.clear();
        actionNames.clear();
        actionNames.addAll(bindings.keySet());
        controllers.forEach(controller -> controller.bind(bindings));
    }
}
