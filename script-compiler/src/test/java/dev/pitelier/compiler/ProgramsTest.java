package dev.pitelier.compiler;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pitelier.testkit.PythonPrograms;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Add a file under {@code src/test/resources/programs} to add a test. {@code -Dprograms=REGEX} runs only some. */
class ProgramsTest {
    @TestFactory
    Stream<DynamicTest> printWhatCPythonPrints() {
        return PythonPrograms.onCPython(PythonPrograms.compared()).entrySet().stream()
                .map(run -> dynamicTest(
                        PythonPrograms.nameOf(run.getKey()),
                        () -> PythonPrograms.requireSame(run.getKey(), run.getValue(), PlainRun.of(run.getKey()))));
    }
}
