package dev.pitelier.compiler.linker;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.parser.SourceLimits;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a plain script can import: the modules in its folder, compiled when asked for, and then the library. */
public final class FolderModules {
    private static final Pattern DOTTED_NAME = Pattern.compile("[^./\\\\:\\x00]+(\\.[^./\\\\:\\x00]+){0,100}");

    private final Path folder;
    private final Function<Compilation.Failed, ? extends RuntimeException> onMistake;

    /** @param onMistake makes what {@link #find} throws for a module that does not compile */
    public FolderModules(Path folder, Function<Compilation.Failed, ? extends RuntimeException> onMistake) {
        this.folder = folder;
        this.onMistake = onMistake;
    }

    /** As {@code Host.findModule} wants it. */
    public @Nullable CompiledModule find(String name) {
        if (!DOTTED_NAME.matcher(name).matches()) {
            return null;
        }
        String stem = name.replace('.', '/');
        Path initializer = folder.resolve(stem + "/__init__.py");
        Path file = Files.isRegularFile(initializer) ? initializer : folder.resolve(stem + ".py");
        if (Files.isRegularFile(file)) {
            return accept(compile(name, file));
        }
        CompiledModule library = Library.find(name);
        if (library == null && Files.isDirectory(folder.resolve(stem))) {
            return accept(PythonCompiler.compile(name, initializer.toString(), ""));
        }
        return library;
    }

    /** Compiles a file, reading no more of it than it takes to know that it is too large. */
    public static Compilation compile(String moduleName, Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return PythonCompiler.compile(moduleName, file.toString(), stream.readNBytes(SourceLimits.MAX_BYTES + 1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CompiledModule accept(Compilation compilation) {
        return switch (compilation) {
            case Compilation.Compiled compiled -> compiled.module();
            case Compilation.Failed failed -> throw onMistake.apply(failed);
        };
    }
}
