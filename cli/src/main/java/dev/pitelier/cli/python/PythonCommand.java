package dev.pitelier.cli.python;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.DeepStack;
import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.Vm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs a script as {@code python3 FILE} would, with no loop budget. */
@Command(name = "python", description = "Run a plain Python script, with no game.")
public final class PythonCommand implements Subcommand {
    private static final int EXIT_CODE_MASK = 0xff;

    @Parameters(index = "0", paramLabel = "FILE", description = "The script. It can import the modules beside it.")
    private Path file = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "ARG",
            description = "The rest of sys.argv. Put -- before any that starts with a dash.")
    private List<String> arguments = new ArrayList<>();

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        Path script = terminal.resolve(file);
        if (!Files.isRegularFile(script)) {
            throw new CommandFailure(file + ": there is no such file. Give the path of a .py script.");
        }
        List<String> argv = new ArrayList<>(List.of(file.toString()));
        argv.addAll(arguments);
        var host = new ConsoleHost(
                terminal, Objects.requireNonNull(script.toRealPath().getParent()), argv);
        try (host) {
            return switch (FolderModules.compile("__main__", script)) {
                case Compilation.Failed failed ->
                    fail(host, failed.report(), failed.problem().message());
                case Compilation.Compiled compiled -> DeepStack.call(() -> run(host, compiled));
            };
        }
    }

    private static Outcome run(ConsoleHost host, Compilation.Compiled script) {
        host.writeError(Hints.before(script));
        Vm vm = Python.newVm(host);
        try {
            vm.run(script.module());
            return exit(host, 0);
        } catch (PyError error) {
            if (error.is(Errors.SYSTEM_EXIT)) {
                return exit(vm, host, error);
            }
            ErrorReport report = ErrorReport.of(vm, error);
            return fail(host, report.text() + Hints.after(script, error, report), report.summary());
        }
    }

    private static Outcome exit(Vm vm, ConsoleHost host, PyError request) {
        Object code = Py.orNone(vm.findAttr(request.exception, "code"));
        if (code == Py.NONE || Ints.isInt(code)) {
            return exit(host, code == Py.NONE ? 0 : Ints.clamp(code) & EXIT_CODE_MASK);
        }
        String message = vm.str(code);
        return fail(host, message + "\n", message);
    }

    private static Outcome exit(ConsoleHost host, int code) {
        return new Outcome(code, data(host), code == 0 ? null : "the script exited with code " + code);
    }

    private static Outcome fail(ConsoleHost host, String text, String summary) {
        host.writeError(text);
        return Outcome.failed(summary, data(host));
    }

    private static Map<String, ?> data(ConsoleHost host) {
        return Map.of("console", host.captured().lines().toList());
    }
}
