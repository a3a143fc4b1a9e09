package dev.pitelier.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pitelier.compiler.parser.SourceLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class MistakesTest {
    @TestFactory
    Stream<DynamicTest> getCPythonsMessageAndAFix(@TempDir Path scratch) throws IOException {
        List<String[]> cases;
        try (InputStream file = getClass().getResourceAsStream("/mistakes.txt")) {
            cases = Stream.of(new String(file.readAllBytes(), UTF_8).split("(?m)^==== ", -1))
                    .skip(1)
                    .map(text -> text.replace('→', '\t').split("\n", 2))
                    .toList();
        }
        List<String> verdicts = CPythonVerdicts.on(cases.stream().map(c -> c[1]).toList(), scratch);
        return IntStream.range(0, cases.size())
                .mapToObj(i -> dynamicTest(cases.get(i)[1], () -> {
                    Compilation result = compile(cases.get(i)[1]);
                    assertThat(CPythonVerdicts.ours(result)).isEqualTo(verdicts.get(i));
                    assertThat(((Compilation.Failed) result).problem().fix()).contains(cases.get(i)[0]);
                }));
    }

    @Test
    void theReportPointsAtThePlace() {
        assertThat(((Compilation.Failed) compile("def f():\n    if é😀 = 1:\n")).report())
                .isEqualTo("""
                          File "main.py", line 2
                            if é😀 = 1:
                                ^
                        SyntaxError: invalid character '😀' (U+1F600)
                        It can stand only in a string or a comment.
                        """);
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() {
        String source = "# coding: utf-8\ndef café():\n    return '''a\nb'''\n";
        Compilation clean = compile(source);
        for (byte[] saved : List.of(
                ("\uFEFF" + source).getBytes(UTF_8),
                source.replace("\n", "\r\n").getBytes(UTF_8),
                source.replace("\n", "\r").getBytes(UTF_8),
                source.getBytes(UTF_16))) {
            assertThat(PythonCompiler.compile("main", "main.py", saved)).isEqualTo(clean);
        }
        assertThat(PythonCompiler.compile("main", "main.py", "x = 1\ny = 'é'".getBytes(ISO_8859_1)))
                .isInstanceOfSatisfying(
                        Compilation.Failed.class,
                        failed -> assertThat(failed.report()).contains("line 2", "UTF-8"));
    }

    @Test
    void mistakesAreFoundInTextThatNeverRuns() {
        assertThat(List.of("x = 1  # a\0b\n", "  # \0\n", "from __future__ import annotations\nx: lambda a, a: 1\n"))
                .allSatisfy(source -> assertThat(PythonCompiler.compile("main", "main.py", source.getBytes(UTF_8)))
                        .isInstanceOf(Compilation.Failed.class));
    }

    @Test
    void sourcesPastALimitAreRefused() {
        int deep = 10_000;
        String blocks = IntStream.range(0, 300)
                .mapToObj(depth -> " ".repeat(depth) + "if x:\n")
                .reduce("", String::concat);
        String cleanups = IntStream.range(0, 60)
                .mapToObj(depth -> " ".repeat(depth) + "try: x\n" + " ".repeat(depth) + "finally:\n")
                .reduce("", String::concat);
        assertThat(List.of(
                        "[".repeat(deep) + "]".repeat(deep),
                        "f'{".repeat(deep) + "1" + "}'".repeat(deep),
                        "-".repeat(deep) + "1",
                        "lambda: ".repeat(deep) + "1",
                        "x" + " + x".repeat(deep),
                        "x" + ".a()".repeat(deep),
                        "9".repeat(deep),
                        "import a" + ".a".repeat(deep),
                        blocks,
                        cleanups + " ".repeat(60) + "x",
                        "#".repeat(SourceLimits.MAX_BYTES + 1)))
                .allSatisfy(source -> assertThat(compile(source)).isInstanceOf(Compilation.Failed.class));
        int allowed = SourceLimits.MAX_NESTING;
        assertThat(compile("[".repeat(allowed) + "x" + " + x".repeat(2000) + "]".repeat(allowed)))
                .isInstanceOf(Compilation.Compiled.class);
    }

    private static Compilation compile(String source) {
        return PythonCompiler.compile("main", "main.py", source);
    }
}
