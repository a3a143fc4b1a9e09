package dev.pitelier.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.Tracer;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.Vm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TracingTest {
    private static final class Run implements Host {
        final StringBuilder out = new StringBuilder();
        final FolderModules modules =
                new FolderModules(PythonPrograms.IMPORTABLE, failed -> Errors.of(Errors.SYNTAX_ERROR, failed.report()));
        final Vm vm = Python.newVm(this);

        @Override
        public void write(String text) {
            out.append(text);
        }

        @Override
        public CompiledModule findModule(String name) {
            return modules.find(name);
        }
    }

    private final Run run = new Run();
    private final List<String> events = new ArrayList<>();
    private final Tracer noting = routine -> (frame, event, line, value) -> events.add(
            switch (event) {
                case LINE -> "" + line;
                case CALL -> "call" + line;
                case RETURN -> "return" + line + "=" + value;
                case SUSPEND -> "suspend" + line;
                case RAISE -> "raise" + line;
            });

    private Object define(String source) {
        var compiled = (Compilation.Compiled) PythonCompiler.compile("__main__", "main.py", source);
        return run.vm.getAttr(run.vm.run(compiled.module()), "f");
    }

    private String trace(String source) {
        Object function = define(source);
        Interpreter.of(run.vm).tracing.set(noting);
        run.vm.call(function);
        return String.join(" ", events);
    }

    @Test
    void everyLineOfALoopIsHeardOnceATurnWithBreakAndContinue() {
        assertEquals("call2 3 4 2 3 5 2 3 5 6 7 8 9 8 9 8 10 return10=0", trace("""
                def f():
                    for i in range(9):
                        if i == 0:
                            continue
                        if i is not None and not i < 2:
                            break
                    n = 2
                    while n:
                        n -= 1
                    return n
                """));
    }

    @Test
    void theJumpsAndReturnsThatTheCompilerAddsAreNoLines() {
        assertTrue(trace("""
                def f():
                    x = 1
                    if x:
                        y = lambda: x
                    else:
                        y = 2
                """).startsWith("call2 3 4 return4="), events::toString);
    }

    @Test
    void aCallOverSeveralLinesAndAComprehensionBeginOnce() {
        assertEquals("call2 3 4 6 7 return7=3", trace("""
                def f():
                    x = max(
                        abs(1),
                        abs(3),
                    )
                    y = [i for i in range(x)]
                    return len(y)
                """));
    }

    @Test
    void generatorsAndExceptionsAreFollowed() {
        assertEquals("call6 call2 suspend2 7 6 3 raise3 raise6 9 return9=1", trace("""
                def g():
                    yield 1
                    raise KeyError
                def f():
                    try:
                        for x in g():
                            y = x
                    except KeyError:
                        return y
                """));
    }

    @Test
    void twinsOfARecursiveFunctionAreTracedUntilTheTracerGoes() {
        Object function = define("def f(n=3):\n    return n and f(n - 1)\n");
        run.vm.call(function, 1);
        Interpreter.of(run.vm).tracing.set(noting);
        run.vm.call(function);
        Interpreter.of(run.vm).tracing.set(null);
        run.vm.call(function);
        assertEquals("call2 ".repeat(4) + "return2=0 ".repeat(4), String.join(" ", events) + " ");
    }

    @Test
    void aTracedProgramPrintsAndSpendsWhatAnUntracedOneDoes() {
        List<Path> programs = PythonPrograms.compared();
        int stride = Boolean.getBoolean("pitelier.long") ? 1 : 5;
        long[] heard = {0};
        for (int i = 0; i < programs.size(); i += stride) {
            if (FolderModules.compile("__main__", programs.get(i)) instanceof Compilation.Compiled compiled) {
                assertEquals(
                        outcome(compiled.module(), null),
                        outcome(compiled.module(), routine -> (frame, event, line, value) -> heard[0]++),
                        programs.get(i).toString());
            }
        }
        assertTrue(heard[0] > 10_000);
    }

    private static String outcome(CompiledModule module, @Nullable Tracer tracer) {
        return DeepStack.call(() -> {
            Run run = new Run();
            Interpreter.of(run.vm).tracing.set(tracer);
            run.vm.setBudget(20 * Limits.BUDGET_PER_SECOND);
            try {
                run.vm.run(module);
            } catch (PyError error) {
                run.write(ErrorReport.of(run.vm, error).text());
            }
            return run.out + "\nBudget left: " + run.vm.budget.remaining();
        });
    }
}
