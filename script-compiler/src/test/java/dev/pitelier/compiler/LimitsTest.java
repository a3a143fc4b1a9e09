package dev.pitelier.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.vm.object.Limits;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LimitsTest {
    @TestFactory
    Stream<DynamicTest> aProgramThatWouldExhaustTheHostEndsInAPythonError() {
        return PythonPrograms.limitCases().stream()
                .map(program -> dynamicTest(PythonPrograms.nameOf(program), () -> {
                    String error = PlainRun.of(program, PythonPrograms.IMPORTABLE, Limits.BUDGET_PER_SECOND / 10)
                            .error();
                    assertThat(error.lines().reduce("no error", (first, second) -> second))
                            .containsAnyOf(PythonPrograms.endingOf(program).toArray(String[]::new));
                }));
    }
}
