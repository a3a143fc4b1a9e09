package dev.pitelier.bench.script;

import static dev.pitelier.vm.Python.newVm;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Host;
import dev.pitelier.vm.object.Vm;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Our VM in this JVM. */
final class JvmPython implements Python, Host {
    private static final int OBJECTS = 1_000_000;

    private final StringBuilder output = new StringBuilder();

    static CompiledModule compile(Path program) {
        return accept(FolderModules.compile("__main__", program));
    }

    @Override
    public Run run(Path program) {
        CompiledModule module = compile(program);
        output.setLength(0);
        double start = millisUsed();
        newVm(this).run(module);
        return new Run(millisUsed() - start, output.toString());
    }

    /** The heap that an object with two float attributes, an int and a str takes, its place in a list included. */
    double bytesPerObject() {
        CompiledModule module = accept(PythonCompiler.compile("__main__", "size.py", """
                class Enemy:
                    def __init__(self, n):
                        self.x = n * 0.5
                        self.y = n * 0.25
                        self.health = n
                        self.name = "bat"
                enemies = [Enemy(n) for n in range(%d)]
                """.formatted(OBJECTS)));
        Vm vm = newVm(this);
        long before = heapInUse();
        try {
            vm.run(module);
            return (double) (heapInUse() - before) / OBJECTS;
        } finally {
            Reference.reachabilityFence(vm);
        }
    }

    @Override
    public void write(String text) {
        output.append(text);
    }

    @Override
    public @Nullable CompiledModule findModule(String name) {
        return Library.find(name);
    }

    private static CompiledModule accept(Compilation compilation) {
        return switch (compilation) {
            case Compilation.Compiled compiled -> compiled.module();
            case Compilation.Failed failed -> throw new IllegalStateException(failed.report());
        };
    }

    /** This thread's processor time, and the pauses of the garbage collector, which runs on others. */
    private static double millisUsed() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6
                + ManagementFactory.getGarbageCollectorMXBeans().stream()
                        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                        .sum();
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
