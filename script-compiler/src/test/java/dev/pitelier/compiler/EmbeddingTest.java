package dev.pitelier.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.compiler.linker.Library;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.Vm;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the engine and its workers count on. */
class EmbeddingTest {
    private static final class Console implements Host {
        final StringBuilder text = new StringBuilder();

        @Override
        public void write(String piece) {
            text.append(piece);
        }

        @Override
        public CompiledModule findModule(String name) {
            return Library.find(name);
        }
    }

    private final Console console = new Console();
    private final Vm vm = Python.newVm(console);

    private static CompiledModule compile(String source) {
        return ((Compilation.Compiled) PythonCompiler.compile("game", "game.py", source)).module();
    }

    @Test
    void vmsOnManyThreadsShareBytecodeAndNothingElse() {
        CompiledModule shared = compile("""
                import builtins, collections, random
                builtins.runs = getattr(builtins, "runs", 0) + 1
                class Mine(dict): pass
                counts = collections.Counter(random.randrange(5) for _ in range(2000))
                print(runs, dict.__subclasses__().count(Mine), id(int), id(Mine()), {object() for _ in "abc"}, counts)
                """);

        List<String> outputs = IntStream.range(0, 16)
                .parallel()
                .mapToObj(unused -> {
                    Console own = new Console();
                    Python.newVm(own).run(shared);
                    return own.text.toString();
                })
                .toList();

        assertThat(outputs.getFirst()).startsWith("1 1 ");
        assertThat(outputs).containsOnly(outputs.getFirst());
    }

    @Test
    void theBudgetPassesEveryHandlerAndLeavesTheVmUsable() {
        PyModule module = vm.run(compile("""
                def forever():
                    while True:
                        yield
                def spin(depth):
                    try:
                        if depth:
                            sorted([1], key=lambda n: spin(depth - 1))
                        for _ in forever():
                            pass
                    except BaseException:
                        print("swallowed")
                    finally:
                        print("finally")
                def deep(n):
                    return deep(n - 1) + 1 if n else 0
                """));

        for (int attempt = 0; attempt < 30; attempt++) {
            vm.setBudget(10_000);
            assertThatThrownBy(() -> vm.callMethod(module, "spin", 50))
                    .isInstanceOfSatisfying(
                            PyError.class,
                            error -> assertThat(error.isBudgetExceeded()).isTrue());
        }
        vm.setBudget(Limits.BUDGET_PER_SECOND);

        assertThat(vm.callMethod(module, "deep", Limits.CALL_DEPTH - 1)).isEqualTo(Limits.CALL_DEPTH - 1);
        assertThat(console.text).isEmpty();
    }

    @Test
    void aFaultInNativeCodeIsAPythonErrorThatRunsHandlers() {
        vm.defineModule(
                "faulty",
                m -> m.def0("fail", unused -> {
                    throw new IllegalStateException("broken");
                }));

        vm.run(compile("""
                import faulty
                try:
                    faulty.fail()
                except SystemError as error:
                    print(error)
                """));

        assertThat(console.text).contains("a bug in Pitelier", "broken");
    }

    @Test
    void aReleasedModuleIsCollectedAndTheOthersKeepWorking() {
        CompiledModule code = compile("""
                TABLE = [1, 2]
                def first(): return TABLE.index(2)
                first()
                """);
        WeakReference<Object> table = loadAndRelease(code);
        PyModule kept = vm.run(code);

        System.gc();

        assertThat(table.get()).isNull();
        assertThat(vm.callMethod(kept, "first")).isEqualTo(1);
    }

    private WeakReference<Object> loadAndRelease(CompiledModule code) {
        PyModule module = vm.run(code);
        Interpreter.of(vm).release(module);
        return new WeakReference<>(vm.getAttr(module, "TABLE"));
    }

    @Test
    void oldFunctionsSeeReloadedGlobals() {
        PyModule module = vm.run(compile("SPEED = 1\ndef speed(): return SPEED\n"));
        Object old = vm.getAttr(module, "speed");
        assertThat(vm.call(old)).isEqualTo(1);

        vm.reload(module, compile("SPEED = 2.5\n"));

        assertThat(vm.call(old)).isEqualTo(2.5);
    }
}
