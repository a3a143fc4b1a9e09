package dev.pitelier.web.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.testkit.PythonPrograms.Outcome;
import dev.pitelier.vm.object.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The compiler's test programs and limit cases, on the two targets that TeaVM makes. */
class ProgramsInBrowserIT {
    private static final Map<Path, Outcome> EXPECTED = PythonPrograms.onCPython(PythonPrograms.compared());

    @TestFactory
    Stream<DynamicTest> onWebAssembly() throws IOException {
        return testsOn(new BrowserVm(BrowserVm.Target.WEBASSEMBLY));
    }

    @TestFactory
    Stream<DynamicTest> onJavaScript() throws IOException {
        return testsOn(new BrowserVm(BrowserVm.Target.JAVASCRIPT));
    }

    private static Stream<DynamicTest> testsOn(BrowserVm vm) {
        Stream<DynamicTest> programs = EXPECTED.keySet().stream()
                .map(program -> dynamicTest(
                        PythonPrograms.nameOf(program),
                        () -> PythonPrograms.requireSame(
                                program, EXPECTED.get(program), vm.run(program, 20 * Limits.BUDGET_PER_SECOND))));
        Stream<DynamicTest> limits = PythonPrograms.limitCases().stream()
                .map(program -> dynamicTest(PythonPrograms.nameOf(program), () -> {
                    String error =
                            vm.run(program, Limits.BUDGET_PER_SECOND / 10).error();
                    assertThat(error.lines().reduce("no error", (first, second) -> second))
                            .containsAnyOf(PythonPrograms.endingOf(program).toArray(String[]::new));
                }));
        // Limit cases go first: on code that the browser has not optimised yet, stack frames are at their largest.
        return Stream.concat(limits, programs).onClose(vm::close);
    }
}
