package dev.pitelier.engine.input;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Provides {@link Input}, and gives scripts the keys, the actions and the mouse. */
public final class InputPlugin implements Plugin {
    /** For a platform with a touch screen. */
    public static final Property TOUCH_CONTROLS = Property.bool("display.touch_controls", true)
            .since(ApiLevel.ONE)
            .describedAs("On phones, shows a stick and buttons that work the actions.");

    private static final String KEYS = "Keys";
    private static final String ACTIONS = "Actions";

    /** One of {@code pite.held}, {@code pite.pressed} and {@code pite.released}. */
    private static final class Keys extends ScriptObject {
        final Input input;
        final Predicate<Switch> question;

        Keys(Call call, Predicate<Switch> question) {
            super(KEYS);
            input = call.get(Input.class);
            this.question = question;
        }
    }

    private static final class Actions extends ScriptObject {
        final Controller controller;

        Actions(Controller controller) {
            super(ACTIONS);
            this.controller = controller;
        }
    }

    @Override
    public void install(AppBuilder app) {
        app.provide(Input.class, Input::new);
        ScriptApi api = ScriptApi.of(app).setting(TOUCH_CONTROLS);
        declareKeys(api.objectType(KEYS, "Every key by its physical place, as True or False."));
        declareActions(api.objectType(ACTIONS, "The actions of input.pite.toml."));
        api.module()
                .attribute("held: Keys", "The keys that are down.", call -> new Keys(call, Switch::isHeld))
                .attribute("pressed: Keys", "The keys that just went down.", call -> new Keys(call, Switch::wasPressed))
                .attribute("released: Keys", "The keys that just went up.", call -> new Keys(call, Switch::wasReleased))
                .attribute(
                        "action: Actions",
                        "The actions of input.pite.toml.",
                        call -> new Actions(call.get(Input.class).everyone()))
                .function("mouse() -> Vec2", "The mouse, in window pixels from the top-left corner.", call -> {
                    Input input = call.get(Input.class);
                    return new Value.Vec(input.mouseX(), input.mouseY());
                })
                .since(ApiLevel.ONE)
                .function(
                        "player(index: int) -> Actions",
                        "The actions on one gamepad, from 0 to 3. Player 0 also has the keyboard and the mouse.",
                        InputPlugin::player)
                .function(
                        "touches() -> list[Vec2]",
                        "Each finger on the screen, in the pixels that mouse() uses.",
                        call -> {
                            List<Value> points = new ArrayList<>();
                            call.get(Input.class)
                                    .touches()
                                    .forEach(touch -> points.add(new Value.Vec(touch.x(), touch.y())));
                            return points;
                        })
                .function("wheel() -> Vec2", "The notches that the wheel turned in this frame; y is down.", call -> {
                    Input input = call.get(Input.class);
                    return new Value.Vec(input.wheelX(), input.wheelY());
                })
                .function("window_size() -> Vec2", "The window's size, in the pixels that mouse() uses.", call -> {
                    Input input = call.get(Input.class);
                    return new Value.Vec(input.windowWidth(), input.windowHeight());
                });
    }

    private static void declareKeys(Members members) {
        for (Key key : Key.values()) {
            for (String attribute : key.attributes()) {
                // "return" is a keyword, so it only works through getattr, like the names from the input map.
                if (!attribute.equals("return")) {
                    members.attribute(attribute + ": bool", "", call -> ask(call, key));
                }
            }
        }
        members.function("__getattr__(name: str) -> bool", "A key by its name in input.pite.toml.", call -> {
            String name = call.text(0);
            Key key = name.equals("return") ? Key.ENTER : Key.named(name);
            if (key == null && !name.startsWith("_")) {
                List<String> names = new ArrayList<>();
                for (Key known : Key.values()) {
                    names.addAll(known.attributes());
                }
                call.get(Console.class)
                        .warn("", "There is no key \"" + name + "\"." + Spelling.suggestion(name, names));
            }
            return key != null && ask(call, key);
        });
    }

    private static boolean ask(Call call, Key key) {
        Keys keys = call.self(Keys.class);
        return keys.question.test(keys.input.key(key));
    }

    private static void declareActions(Members members) {
        members.function(
                        "held(name: str) -> bool",
                        "Whether any binding is down.",
                        call -> action(call, 0).isHeld())
                .function(
                        "pressed(name: str) -> bool",
                        "Whether it just began.",
                        call -> action(call, 0).wasPressed())
                .function(
                        "released(name: str) -> bool",
                        "Whether it just ended.",
                        call -> action(call, 0).wasReleased())
                .function(
                        "axis(negative: str, positive: str) -> float",
                        "From -1 to 1.",
                        call -> call.returning(axis(call, 0)))
                .function(
                        "vector(left: str, right: str, up: str, down: str) -> Vec2",
                        "A direction, at most 1 long.",
                        call -> {
                            double x = axis(call, 0);
                            double y = axis(call, 2);
                            double length = Math.max(1, Math.sqrt(x * x + y * y));
                            return new Value.Vec(x / length, y / length);
                        })
                .since(ApiLevel.ONE)
                .function(
                        "strength(name: str) -> float",
                        "From 0 to 1: how far a stick leans, or 1 for a key.",
                        call -> call.returning(strength(call, 0)));
    }

    private static Switch action(Call call, int argument) {
        return call.self(Actions.class).controller.action(call.text(argument));
    }

    private static Actions player(Call call) {
        int index = call.integer(0);
        if (index < 0 || index >= Input.PLAYERS) {
            throw ScriptError.value("Players are numbered from 0 to " + (Input.PLAYERS - 1) + ", not " + index + ".");
        }
        return new Actions(call.get(Input.class).player(index));
    }

    private static double strength(Call call, int argument) {
        return call.self(Actions.class).controller.strength(call.text(argument));
    }

    private static double axis(Call call, int negative) {
        return strength(call, negative + 1) - strength(call, negative);
    }
}
