package dev.pitelier.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.testkit.CPython;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** What each compiler makes of a source, in a form that can be compared: "ok", or line, error type and message. */
public final class CPythonVerdicts {
    public static final String ACCEPTED = "ok";

    private static final String JUDGE = """
            import warnings
            warnings.simplefilter("ignore")
            for line in open("sources"):
                try:
                    compile(bytes.fromhex(line), "main.py", "exec")
                    print("ok")
                except SyntaxError as error:
                    print(error.lineno, type(error).__name__ + ":", " ".join(error.msg.splitlines()))
                except (ValueError, MemoryError, RecursionError, SystemError):
                    print("refused")
            """;

    private CPythonVerdicts() {}

    public static List<String> on(List<String> sources, Path scratch) throws IOException {
        Files.write(
                scratch.resolve("sources"),
                sources.stream()
                        .map(source -> HexFormat.of().formatHex(source.getBytes(StandardCharsets.UTF_8)))
                        .toList());
        CPython.Result run = CPython.run(scratch, "-c", JUDGE);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out().lines().toList();
    }

    public static String ours(Compilation compilation) {
        return compilation instanceof Compilation.Failed(var problem, var file, var line)
                ? problem.line() + " " + problem.kind().pythonName() + ": " + problem.message()
                : ACCEPTED;
    }
}
