package dev.pitelier.headless.gametest;

import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.saving.SavingPlugin;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.List;
import java.util.function.BiConsumer;

/** The {@code pite_test} module. Its stub, {@code pite_test.pyi}, says what each part does. */
final class TestModule {
    static final String NAME = "pite_test";
    static final PyType GAME_ERROR = Errors.define(NAME + ".GameError", Errors.ASSERTION_ERROR);
    static final PyType GAME = PyType.define(NAME + ".Game", TestModule::declareGame);

    static final double DEFAULT_FPS = 60;

    private static final double DEFAULT_PATIENCE = 10;
    private static final double DEFAULT_TOLERANCE = 1e-6;

    private TestModule() {}

    static void define(TestRun run) {
        run.vm.modules.builtins().put(GameTests.NOTE, run.notes.function());
        run.vm.defineModule("pite", module -> module.type(Vec2.TYPE));
        run.vm.defineModule(NAME, module -> {
            List.of(Vec2.TYPE, GAME, GAME_ERROR, Remote.TYPE, Remote.NODE_TYPE).forEach(module::type);
            module.def("start(scene=, seed=, fps=, saves=, allow_errors=)", (vm, a) -> start(run, a));
            module.def("replay(path, allow_errors=)", (vm, a) -> replay(run, a.text(0), a.flag(1, false)));
            module.def("approx(expected, abs=)", (vm, a) -> new Approx(a.get(0), a.number(1, DEFAULT_TOLERANCE)));
        });
    }

    private static PlayedGame start(TestRun run, Args a) {
        double fps = a.number(2, DEFAULT_FPS);
        if (!(fps >= 10 && fps <= 1000)) {
            throw Errors.value("fps must be from 10 to 1000.");
        }
        SaveStore saves = SaveStore.inMemory();
        for (Object name : a.given(3) ? run.vm.toArray(a.get(3)) : PyObject.NO_VALUES) {
            saves.write(run.vm.str(name), SavingPlugin.plainData(run.vm).write(run.vm.getItem(a.get(3), name)));
        }
        GameBuilder builder = Game.builder(run.pack).seed(Ints.toLong(run.vm.index(a.get(1, 0))));
        if (a.given(0)) {
            builder.scene(resPath(a.text(0)));
        }
        PlayedGame game = new PlayedGame(run, builder, saves, fps, a.flag(4, false));
        run.game = game;
        game.start();
        return game;
    }

    private static PlayedGame replay(TestRun run, String name, boolean allowsErrors) {
        String path = name.startsWith("res://") ? name : GameTests.FOLDER + name;
        byte[] bytes = run.files.apply(path);
        if (bytes == null) {
            throw Errors.value("There is no replay " + path + ". Give a path inside the tests folder.");
        }
        try {
            return new PlayedGame(run, ReplayFormat.read(bytes).forNewCode(), allowsErrors);
        } catch (FormatException unreadable) {
            throw Errors.value(path + ": " + unreadable.getMessage());
        }
    }

    private static void declareGame(TypeBuilder<PlayedGame> t) {
        t.sealed();
        t.def0("__repr__", (vm, self) -> PyStr.of("<Game at frame " + self.game.frames() + ">"));
        t.property("frame", (vm, self) -> self.game.frames());
        t.property(
                "scene",
                (vm, self) -> PyStr.of(self.game.app().get(Scenes.class).current()));
        t.property("console", (vm, self) -> PyList.ofStrings(self.printed()));
        t.property("errors", (vm, self) -> PyList.ofStrings(self.errors));
        t.property("warnings", (vm, self) -> PyList.ofStrings(self.warnings));
        t.property("has_quit", (vm, self) -> self.game.hasQuit());
        t.property("is_paused", (vm, self) -> self.game.tree().isPaused());
        declareTime(t);
        declareInput(t);
        t.def("node(path)", (vm, self, a) -> self.remote(self.require(a.text(0))));
        t.def("find(path)", (vm, self, a) -> self.remote(NodePaths.find(self.game.tree(), null, a.text(0))));
        t.def(
                "nodes(group=, type=)",
                (vm, self, a) ->
                        PyList.copyOf(self.nodes(a.given(0) ? a.text(0) : null, a.given(1) ? a.text(1) : null).stream()
                                .map(self::remote)
                                .toList()));
        t.def("module(path)", (vm, self, a) -> new Remote(self, resPath(a.text(0)), "", null));
        t.def("saved(name)", (vm, self, a) -> {
            byte[] bytes = self.saves.read(a.text(0));
            return bytes == null ? Py.NONE : SavingPlugin.plainData(vm).read(bytes);
        });
    }

    private static void declareTime(TypeBuilder<PlayedGame> t) {
        action(t, "step(frames=)", (self, a) -> self.step(a.integer(0, 1)));
        action(t, "wait(seconds)", (self, a) -> self.step(self.framesIn(a.number(0))));
        t.def("wait_until(condition, seconds=)", (vm, self, a) -> {
            if (!vm.isCallable(a.get(0))) {
                throw Errors.type("wait_until() needs a function. Write game.wait_until(lambda: hero.is_on_floor).");
            }
            double seconds = a.number(1, DEFAULT_PATIENCE);
            for (int left = self.framesIn(seconds); !vm.truth(vm.call(a.get(0))); left--) {
                if (left <= 0) {
                    throw Errors.of(
                            Errors.ASSERTION_ERROR, "still not true after " + vm.format(seconds, "g") + " s of play");
                }
                self.step(1);
            }
            return Py.NONE;
        });
    }

    private static void declareInput(TypeBuilder<PlayedGame> t) {
        action(t, "press(key)", (self, a) -> self.setKey(a.text(0), true));
        action(t, "release(key)", (self, a) -> self.setKey(a.text(0), false));
        action(t, "tap(key)", (self, a) -> self.hold(a.text(0), 1));
        action(t, "hold(key, seconds)", (self, a) -> self.hold(a.text(0), self.framesIn(a.number(1))));
        action(t, "move_mouse(x, y)", (self, a) -> self.game.input(new InputEvent.MouseMove(a.number(0), a.number(1))));
        action(t, "click(target=)", (self, a) -> {
            if (a.given(0)) {
                // Containers place their children during a frame, so a new menu is not yet where it will be seen.
                self.step(1);
                self.pointAt(a.get(0) instanceof Remote remote ? remote.live() : self.require(a.text(0)));
            }
            self.hold(Key.MOUSE_LEFT.fileName(), 1);
            self.step(1);
        });
    }

    private static void action(TypeBuilder<PlayedGame> t, String signature, BiConsumer<PlayedGame, Args> body) {
        t.def(signature, (vm, self, a) -> {
            body.accept(self, a);
            return Py.NONE;
        });
    }

    private static String resPath(String path) {
        return path.startsWith("res://") ? path : "res://" + path;
    }
}
