package dev.pitelier.compiler;

import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.testkit.PythonPrograms.Outcome;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.Vm;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** One run of a script on our VM, by way of the stored form of its bytecode, as in a pack. */
public final class PlainRun implements Host {
    private static final long AMPLE_BUDGET = 20 * Limits.BUDGET_PER_SECOND;

    private final StringBuilder out = new StringBuilder();
    private final FolderModules modules;

    private PlainRun(Path importable) {
        modules = new FolderModules(importable, failed -> Errors.of(Errors.SYNTAX_ERROR, failed.report()));
    }

    public static Outcome of(Path program) {
        return of(program, PythonPrograms.IMPORTABLE, AMPLE_BUDGET);
    }

    public static Outcome of(Path program, Path importable, long budget) {
        return new PlainRun(importable).run(FolderModules.compile("__main__", program), budget);
    }

    public static Outcome ofSource(String source) {
        return new PlainRun(PythonPrograms.IMPORTABLE)
                .run(PythonCompiler.compile("__main__", "main.py", source), AMPLE_BUDGET);
    }

    private Outcome run(Compilation compilation, long budget) {
        String error = switch (compilation) {
            case Compilation.Failed failed -> failed.report();
            case Compilation.Compiled compiled -> DeepStack.call(() -> errorOf(compiled.module(), budget));
        };
        // Through UTF-8, as CPython's output goes, which turns a lone surrogate into a question mark.
        return new Outcome(new String(out.toString().getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8), error);
    }

    private String errorOf(CompiledModule module, long budget) {
        Vm vm = Python.newVm(this);
        vm.setBudget(budget);
        try {
            vm.run(BytecodeFormat.read(BytecodeFormat.write(module)));
            return "";
        } catch (PyError error) {
            return ErrorReport.of(vm, error).text();
        }
    }

    @Override
    public void write(String text) {
        out.append(text);
    }

    @Override
    public void writeError(String text) {}

    @Override
    public CompiledModule findModule(String name) {
        return modules.find(name);
    }
}
