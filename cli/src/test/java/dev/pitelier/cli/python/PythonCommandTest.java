package dev.pitelier.cli.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PythonCommandTest {
    @TempDir
    Path folder;

    private CommandRun run(String source) throws IOException {
        Files.writeString(folder.resolve("main.py"), source);
        return CommandRun.in(folder, "python", "main.py", "extra");
    }

    @Test
    void aScriptImportsItsNeighboursAndSeesItsArguments() throws IOException {
        Files.writeString(folder.resolve("names.py"), "\uFEFFHERO = 'Zoë'\r\n");

        CommandRun run =
                run("import sys, names\nprint(names.HERO, __name__, sys.argv)\nprint('aside', file=sys.stderr)");

        assertThat(run).isEqualTo(new CommandRun(0, "Zoë __main__ ['main.py', 'extra']\n", "aside\n"));
    }

    @Test
    void aScriptCanReadAndSleep() throws IOException {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream("Zoë\r\n".getBytes(UTF_8)));
        try {
            CommandRun run = run("""
                    import time
                    start = time.time()
                    time.sleep(0.05)
                    print(input("Name? "), time.time() - start > 0.04)
                    input()
                    """);

            assertThat(run.out()).isEqualTo("Name? Zoë True\n");
            assertThat(run.err()).endsWith("EOFError: EOF when reading a line\n");
        } finally {
            System.setIn(keyboard);
        }
    }

    @Test
    void aTracebackGoesToStandardErrorWithExitOne() throws IOException {
        CommandRun run = run("print('before')\nprint(1 / 0)");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("before\n");
        assertThat(run.err()).containsSubsequence("main.py\", line 2", "print(1 / 0)", "^^^^^", "ZeroDivisionError");
    }

    @Test
    void aSyntaxErrorStopsTheScriptBeforeItsFirstLine() throws IOException {
        CommandRun run = run("print('before')\nif True\n    pass");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("line 2", "SyntaxError");
    }

    @Test
    void aScriptChoosesItsExitCode() throws IOException {
        assertThat(run("exit()").exitCode()).isZero();
        assertThat(run("raise SystemExit(3)").exitCode()).isEqualTo(3);
        assertThat(run("raise SystemExit('no key')")).isEqualTo(new CommandRun(1, "", "no key\n"));
    }

    @Test
    void underJsonWhatWasPrintedIsInTheEnvelope() throws IOException {
        Files.writeString(folder.resolve("main.py"), "print('a')\nprint('b')");

        CommandRun run = CommandRun.in(folder, "--json", "python", "main.py");

        assertThat(run.json().at("/data/console")).hasToString("[\"a\",\"b\"]");
    }

    @Test
    void aMissingFileIsNamed() {
        CommandRun run = CommandRun.in(folder, "python", "absent.py");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("absent.py", "no such file");
    }
}
