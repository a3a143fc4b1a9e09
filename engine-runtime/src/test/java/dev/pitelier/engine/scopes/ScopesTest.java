package dev.pitelier.engine.scopes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Vm;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class ScopesTest {
    private final Vm vm = Python.newVm(Scripting.modulesOf(Pack.builder().build()));
    private final Scopes scopes = new Scopes(vm);

    @Test
    void whatAReleasedScopeLoadedIsCollected() {
        WeakReference<Object> table = loadAndRelease();
        scopes.enter(scopes.open(null));

        System.gc();

        assertThat(table.get()).isNull();
    }

    private WeakReference<Object> loadAndRelease() {
        CompiledModule code = ((Compilation.Compiled) PythonCompiler.compile("work", "work.py", """
                TABLE = [1, 2]
                class Work:
                    def first(self): return TABLE.index(2)
                Work().first()
                """)).module();
        Scope scope = scopes.open(null);
        scopes.enter(scope);
        scopes.willImport("work", code);
        Object table = vm.getAttr(vm.run(code), "TABLE");
        scopes.release(scope);
        return new WeakReference<>(table);
    }
}
