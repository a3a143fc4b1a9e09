package dev.pitelier.compiler.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.CPythonVerdicts;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.findings.Findings;
import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.searchpath.SearchPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damages the test programs at random. The compiler must answer every time, and accept just what CPython accepts. */
class MutatedSourcesTest {
    private static final int COUNT =
            Integer.getInteger("fuzz.count", Boolean.getBoolean("pitelier.long") ? 200_000 : 3000);
    private static final int MAX_SAMPLE_CHARACTERS = 1500;
    private static final Pattern PIECE = Pattern.compile("(?s)\\w+| +|.");
    private static final List<String> INSERTIONS = List.of("""
            ( ) [ ] { } : := , ; . ... * ** / = == += -> @ ! !r ' " ''' f" f'{ rb' \\ \\N{ \\x # _ 0 0x 1e 1j 1_ é “ \0
            \t \f \r async await break case class continue def del elif else except except* finally for from global if
            import in is lambda match nonlocal not None pass raise return try type while with yield as __debug__""".split("[ \n]", -1));

    @Test
    void neverCrashTheCompilerAndAreJudgedAsCPythonJudgesThem(@TempDir Path scratch) throws IOException {
        List<String> samples = new ArrayList<>();
        for (Path program : PythonPrograms.compared()) {
            samples.add(Files.readString(program));
        }
        samples.removeIf(sample -> sample.length() > MAX_SAMPLE_CHARACTERS);
        Random random = new Random(Long.getLong("fuzz.seed", 0));
        List<String> sources = new ArrayList<>();
        while (sources.size() < COUNT) {
            sources.add(mutate(samples.get(random.nextInt(samples.size())), random));
        }
        List<String> verdicts = CPythonVerdicts.on(sources, scratch);
        List<String> disagreements = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            String ours = judge(sources.get(i));
            if (ours.equals(CPythonVerdicts.ACCEPTED) != verdicts.get(i).equals(CPythonVerdicts.ACCEPTED)) {
                disagreements.add("CPython: %s\nours: %s\n%s".formatted(verdicts.get(i), ours, sources.get(i)));
            }
        }
        assertThat(disagreements).isEmpty();
        assertThat(verdicts).filteredOn(CPythonVerdicts.ACCEPTED::equals).hasSizeBetween(COUNT / 20, COUNT / 2);
    }

    private static String judge(String source) {
        try {
            Compilation result = PythonCompiler.compile("main", "main.py", source.getBytes(StandardCharsets.UTF_8));
            switch (result) {
                case Compilation.Failed failed -> {
                    assertThat(failed.problem().line()).isPositive();
                    assertThat(failed.problem().fix()).isNotBlank();
                    assertThat(failed.report()).contains(failed.problem().message());
                }
                case Compilation.Compiled compiled -> {
                    assertThat(BytecodeFormat.read(BytecodeFormat.write(compiled.module())))
                            .isEqualTo(compiled.module());
                    assertThat(Findings.inGame(compiled, SearchPath.ofGame(List.of())))
                            .noneMatch(problem -> problem.fix().isBlank());
                }
            }
            return CPythonVerdicts.ours(result);
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError("The compiler failed on:\n" + source, failure);
        }
    }

    private static String mutate(String source, Random random) {
        List<String> pieces = new ArrayList<>(
                PIECE.matcher(source).results().map(MatchResult::group).toList());
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(pieces.size());
            String insertion = INSERTIONS.get(random.nextInt(INSERTIONS.size()));
            switch (random.nextInt(7)) {
                case 0 -> pieces.set(at, "");
                case 1 -> pieces.add(at, insertion);
                case 2 -> pieces.add(at, " " + insertion + " ");
                case 3 -> pieces.set(at, insertion);
                case 4 -> pieces.set(at, pieces.get(random.nextInt(pieces.size())));
                case 5 -> pieces.add(at, "\n");
                default ->
                    pieces.subList(at + 1, Math.min(pieces.size(), at + 1 + random.nextInt(12)))
                            .clear();
            }
        }
        return String.join("", pieces);
    }
}
