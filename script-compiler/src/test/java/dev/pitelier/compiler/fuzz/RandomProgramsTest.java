package dev.pitelier.compiler.fuzz;

import static org.junit.jupiter.api.Assertions.assertAll;

import dev.pitelier.compiler.PlainRun;
import dev.pitelier.testkit.PythonPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A program that differs stays in its temporary folder, named by its seed. {@code -Dfuzz.seed} starts elsewhere. */
class RandomProgramsTest {
    private static final int COUNT = Integer.getInteger("fuzz.count", Boolean.getBoolean("pitelier.long") ? 3000 : 40);

    @Test
    void printWhatCPythonPrints(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws IOException {
        List<Path> programs = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            long seed = Long.getLong("fuzz.seed", 0) + i;
            programs.add(Files.writeString(folder.resolve(seed + ".py"), ProgramGenerator.program(seed)));
        }
        assertAll(PythonPrograms.onCPython(programs).entrySet().stream()
                .map(run -> () -> PythonPrograms.requireSame(run.getKey(), run.getValue(), PlainRun.of(run.getKey()))));
    }
}
