package dev.pitelier.headless.gametest;

import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.interpreter.Generator;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.interpreter.PyTraceback;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One test's VM. */
final class TestRun implements Host {
    /** The test's own code may run about this many seconds. The game's scripts have their usual budget. */
    private static final int BUDGET_SECONDS = 10;

    private static final int MAX_OUTPUT_LINES = 1000;

    final Pack pack;
    final Function<String, byte @Nullable []> files;
    final Vm vm = Python.newVm(this);
    final AssertionNotes notes = new AssertionNotes(vm);

    /** The game that was started last. */
    @Nullable
    PlayedGame game;

    private final Function<String, @Nullable CompiledModule> modules;
    private final ArrayDeque<String> output = new ArrayDeque<>();
    private final Console console = new Console(new ConsoleSink() {
        @Override
        public void line(String text) {
            print(text);
        }
    });
    private String description = "";

    TestRun(Pack pack, Function<String, @Nullable CompiledModule> modules, Function<String, byte @Nullable []> files) {
        this.files = files;
        this.pack = pack;
        this.modules = modules;
    }

    /** Adds the names of the file's tests to a list. */
    TestResult discover(CompiledModule file, List<String> names) {
        return attempt(file, "", module -> {
            for (String name : module.globals.stringKeys()) {
                Object value = module.globals.get(name);
                if (name.startsWith("test") && value instanceof PyFunction) {
                    names.add(name);
                } else if (name.startsWith("Test") && value instanceof PyType type) {
                    type.mro().reversed().stream()
                            .flatMap(ancestor -> ancestor.ownMembers().stringKeys().stream())
                            .distinct()
                            .filter(method -> method.startsWith("test") && type.lookup(method) instanceof PyFunction)
                            .forEach(method -> names.add(name + "." + method));
                }
            }
        });
    }

    TestResult run(CompiledModule file, String name) {
        return attempt(file, name, module -> {
            int dot = name.indexOf('.');
            Object holder = dot < 0 ? module : vm.call(vm.getAttr(module, name.substring(0, dot)));
            Object test = vm.getAttr(holder, name.substring(dot + 1));
            if (vm.findAttr(test, "__doc__") instanceof PyStr doc) {
                description = doc.value().strip().lines().findFirst().orElse("");
            }
            Object result = takesGame(test)
                    ? vm.call(test, vm.callMethod(vm.importModule(TestModule.NAME), "start"))
                    : vm.call(test);
            if (result instanceof Generator) {
                throw Errors.type(
                        "A test cannot be async or yield: it would never run. Use game.wait to let time pass.");
            }
        });
    }

    /** Keeps the last lines, which are the ones that explain a failure. */
    void print(String line) {
        output.add(line);
        if (output.size() > MAX_OUTPUT_LINES) {
            output.remove();
        }
    }

    @Override
    public void write(String text) {
        console.write(text);
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        return modules.apply(name);
    }

    private static boolean takesGame(Object test) {
        Object function = test instanceof BoundMethod method ? method.function : test;
        return function instanceof PyFunction plain
                && plain.routine.code.parameters().positional() > (function == test ? 0 : 1);
    }

    private TestResult attempt(CompiledModule file, String name, Consumer<PyModule> work) {
        TestResult.Failure failure = null;
        try {
            TestModule.define(this);
            vm.setBudget(BUDGET_SECONDS * Limits.BUDGET_PER_SECOND);
            work.accept(vm.run(file));
        } catch (PyError error) {
            failure = describe(file, error);
        }
        console.flush();
        return new TestResult(file.fileName(), name, description, failure, List.copyOf(output));
    }

    private TestResult.Failure describe(CompiledModule file, PyError error) {
        String message = ErrorReport.of(vm, error).summary().replace(TestModule.NAME + ".", "");
        if (error.is(Errors.MODULE_NOT_FOUND_ERROR)) {
            message += ". A test imports only what is in tests/. Reach a script with game.module(\"res://…\").";
        }
        CompiledModule place = file;
        int line = 0;
        for (PyTraceback at = PyTraceback.of(error.exception); at != null; at = at.inner) {
            if (at.routine.module.fileName().startsWith(GameTests.FOLDER)) {
                place = at.routine.module;
                line = at.span.line();
            }
        }
        Map<String, String> values =
                error.exception.type() == Errors.ASSERTION_ERROR ? notes.valuesAt(place.fileName(), line) : Map.of();
        String source = line == 0 ? "" : place.sourceLine(line).strip();
        return new TestResult.Failure(
                place.fileName(), line, source, message, values, game == null ? null : game.recording());
    }
}
