package dev.pitelier.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracebackTest {
    private static String errorOf(String source) {
        return PlainRun.ofSource(source).error();
    }

    @Test
    void eachFrameShowsItsLineWithCaretsUnderThePlace() {
        assertThat(errorOf("""
                def speed(distance, time):
                    return "é😀", distance / time

                print(speed(1, 0))
                """)).isEqualTo("""
                Traceback (most recent call last):
                  File "main.py", line 4, in <module>
                    print(speed(1, 0))
                          ^^^^^^^^^^^
                  File "main.py", line 2, in speed
                    return "é😀", distance / time
                                 ^^^^^^^^^^^^^^^
                ZeroDivisionError: division by zero
                """);
    }

    @Test
    void aRunawayRecursionIsCutShort() {
        assertThat(errorOf("def dive():\n    dive()\ndive()\n"))
                .contains("[Previous line repeated 996 more times]")
                .hasLineCount(11);
    }

    @Test
    void earlierExceptionsComeFirstAndNotesLast() {
        assertThat(errorOf("""
                try:
                    try:
                        {}["key"]
                    except KeyError:
                        int("x")
                except ValueError as error:
                    failure = RuntimeError("no save")
                    failure.add_note("in slot 2")
                    raise failure from error
                """))
                .containsSubsequence("KeyError: 'key'", "During handling", "ValueError", "was the direct cause")
                .endsWith("RuntimeError: no save\nin slot 2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            speed = 1; print(sped)                                 | Did you mean: 'speed'?
            Print(1)                                               | Did you mean: 'print'?
            def f(health):¶ return helth¶f(1)                      | Did you mean: 'health'?
            [].apend(1)                                            | Did you mean: 'append'?
            import math; math.sqr(2)                               | Did you mean: 'sqrt'?
            from math import flor                                  | Did you mean: 'floor'?
            random.random()                                        | Did you forget to import 'random'?
            def f(colour): pass¶f(color=1)                         | Did you mean: 'colour'?
            class A:¶ speed = 1¶ def f(self): speed¶A().f()        | Did you mean: 'self.speed'?
            class A:¶ def f(): pass¶A().f()                        | Did you forget 'self' as the method's first parameter?
            class A:¶ def f(delta): pass¶A().f(1)                  | Did you forget 'self' as the method's first parameter?
            score = 0¶def f(): score += 1¶f()                      | Did you forget 'global score'?
            print(zebra)                                           | name 'zebra' is not defined
            class A:¶ def f(self): pass¶A().f(1)                   | takes 1 positional argument but 2 were given
            class E(Exception):¶ def __str__(s): 1 / 0¶raise E     | E: <exception str() failed>
            class E(Exception):¶ def __str__(s):¶  while 1: 0¶raise E | E: <exception str() failed>
            """)
    void theLastLineEndsWithAHintOnlyWhenOneFits(String source, String ending) {
        assertThat(errorOf(source.replace('¶', '\n'))).endsWith(ending + "\n");
    }
}
