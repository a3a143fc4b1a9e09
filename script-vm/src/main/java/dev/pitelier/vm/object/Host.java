package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.CompiledModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a {@link Vm} can reach outside itself. */
public interface Host {
    /** Takes text written to standard output, in pieces that need not be whole lines. */
    void write(String text);

    /** Takes text written to standard error. */
    default void writeError(String text) {
        write(text);
    }

    /** The module with this dotted name, or null. A folder with no {@code __init__} is a package with empty code. */
    @Nullable
    CompiledModule findModule(String name);

    /** The full name of the module that an absolute import in a file means. */
    default String importName(String name, String importerFile) {
        return name;
    }

    /** A line of standard input without its line end, or null at the end. */
    default @Nullable String readLine() {
        throw Errors.runtime("input() would freeze the game. Use await pite.ask(prompt) instead");
    }

    /** Waits, for {@code time.sleep}. */
    default void sleep(double seconds) {
        throw Errors.runtime("time.sleep() would freeze the game. Use await pite.wait(seconds) instead");
    }

    /** The seconds that the {@code time} module reports: game time, in a game. */
    default double time() {
        return 0;
    }

    /** The seed of a random generator that a script did not seed. */
    default long seed() {
        return 0;
    }

    /** More than {@link Limits#HOST_STACK} only on a large thread, and never for a game, which must run alike anywhere. */
    default int stackAllowance() {
        return Limits.HOST_STACK;
    }

    /** {@code sys.argv}. */
    default List<String> arguments() {
        return List.of("");
    }
}
