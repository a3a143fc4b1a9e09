package dev.pitelier.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.testkit.CPython;
import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.testkit.PythonPrograms.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The installed CPython's own library, as a large body of real code that we did not write. */
class CPythonLibraryTest {
    private static final Path LIBRARY = Path.of(CPython.run(Path.of("."), "-c", "import os; print(os.__file__)")
                    .out()
                    .strip())
            .getParent();

    /** CPython's tests hold broken files on purpose, and site-packages is no part of it. */
    private static final Pattern LEFT_OUT = Pattern.compile("(^|/)(tests?|idle_test|site-packages)/");

    @Test
    void everyModuleCompiles() throws IOException {
        List<Path> modules;
        try (Stream<Path> files = Files.walk(LIBRARY)) {
            modules = files.filter(file -> file.toString().endsWith(".py"))
                    .filter(file -> !LEFT_OUT.matcher(LIBRARY.relativize(file).toString())
                            .find())
                    .toList();
        }
        assertThat(modules).hasSizeGreaterThan(400);
        assertThat(modules.stream()
                        .map(module -> FolderModules.compile("module", module))
                        .filter(Compilation.Failed.class::isInstance))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"difflib", "graphlib", "pprint"})
    void aModuleCopiedIntoAProjectGivesTheSameResults(String module, @TempDir Path project) throws IOException {
        Files.copy(LIBRARY.resolve(module + ".py"), project.resolve(module + ".py"));
        Path program = PythonPrograms.IMPORTABLE.resolveSibling("borrowed/uses_" + module + ".py");
        Outcome expected = PythonPrograms.onCPython(List.of(program)).get(program);
        PythonPrograms.requireSame(program, expected, PlainRun.of(program, project, Integer.MAX_VALUE));
    }
}
