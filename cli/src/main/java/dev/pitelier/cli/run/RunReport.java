package dev.pitelier.cli.run;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.NodeState;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows what a game says as it plays, or keeps it for the JSON, and sums the run up. */
final class RunReport implements ConsoleSink {
    private final Terminal terminal;
    private final DiagnosticPrinter printer;

    /** What kept files out of the pack. Each is an error only if the game then misses its file. */
    private final List<Diagnostic> unbuilt;

    private final Set<String> explained = new HashSet<>();
    private final List<String> console = new ArrayList<>();
    private final List<Problem> errors = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    RunReport(Terminal terminal, ProjectFiles files, List<Diagnostic> unbuilt) {
        this.terminal = terminal;
        this.unbuilt = unbuilt;
        printer = new DiagnosticPrinter(terminal, files);
        explain(ResPath.SETTINGS.toString(), "");
    }

    @Override
    public void line(String text) {
        if (terminal.isJson()) {
            console.add(text);
        }
        terminal.result(text);
    }

    @Override
    public void problem(Problem problem) {
        boolean isError = problem.severity() == Problem.Severity.ERROR;
        if (isError && explainsAny(problem)) {
            return;
        }
        (isError ? errors : warnings).add(problem);
        if (!terminal.isJson()) {
            terminal.err()
                    .println(terminal.styled(
                                    isError ? Terminal.Style.RED : Terminal.Style.YELLOW,
                                    isError ? "error: " : "warning: ")
                            + problem.summary());
            if (!problem.traceback().isEmpty()) {
                terminal.err().println(problem.traceback().stripTrailing().indent(2));
            }
        }
    }

    Outcome conclude(Game game) {
        List<NodeState> nodes = game.snapshot();
        String hash = game.stateHash();
        for (Diagnostic diagnostic : unbuilt) {
            if (!explained.contains(fileOf(diagnostic))) {
                problem(asProblem(diagnostic, Problem.Severity.WARNING, ""));
            }
        }
        terminal.remark(terminal.styled(
                Terminal.Style.DIM,
                "Played " + DiagnosticPrinter.count(game.frames(), "frame") + ". State hash " + hash + "."));
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("frames", game.frames());
        data.put("state_hash", hash);
        data.put("nodes", nodes.stream().map(RunReport::toJson).toList());
        data.put("console", console);
        data.put("errors", errors.stream().map(RunReport::toJson).toList());
        data.put("warnings", warnings.stream().map(RunReport::toJson).toList());
        return errors.isEmpty()
                ? Outcome.ok(data)
                : Outcome.failed(errors.getFirst().summary(), data);
    }

    /** The engine only knows that a file is missing. The build knows the line. */
    private boolean explainsAny(Problem problem) {
        return unbuilt.stream()
                .map(RunReport::fileOf)
                .filter(file -> !file.isEmpty()
                        && (problem.file().equals(file) || problem.message().contains(file)))
                .findFirst()
                .map(file -> explain(file, problem.node()))
                .orElse(false);
    }

    private boolean explain(String file, String node) {
        if (explained.add(file)) {
            for (Diagnostic diagnostic : unbuilt) {
                if (fileOf(diagnostic).equals(file)) {
                    printer.print(diagnostic);
                    errors.add(asProblem(diagnostic, Problem.Severity.ERROR, node));
                }
            }
        }
        return true;
    }

    private static String fileOf(Diagnostic diagnostic) {
        return Optional.ofNullable(diagnostic.location().file())
                .flatMap(ResPath::tryOf)
                .map(ResPath::toString)
                .orElse("");
    }

    private static Problem asProblem(Diagnostic diagnostic, Problem.Severity severity, String node) {
        return new Problem(
                severity,
                fileOf(diagnostic),
                diagnostic.location().line(),
                node,
                diagnostic.message() + ". " + diagnostic.fix(),
                "");
    }

    private static Map<String, Object> toJson(Problem problem) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", problem.file());
        json.put("line", problem.line());
        json.put("node", problem.node());
        json.put("message", problem.message());
        return json;
    }

    private static Map<String, @Nullable Object> toJson(NodeState node) {
        Map<String, Object> props = new LinkedHashMap<>();
        node.props().forEach((name, value) -> props.put(name, toJson(value)));
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("id", node.id());
        json.put("type", node.type());
        json.put("name", node.name());
        json.put("parent", node.parent());
        json.put("props", props);
        return json;
    }

    private static Object toJson(Value value) {
        return switch (value) {
            case Value.Bool bool -> bool.value();
            case Value.Int whole -> whole.value();
            case Value.Real real -> real.value();
            case Value.Text text -> text.value();
            case Value.Vec vector -> List.of(vector.x(), vector.y());
            case Value.Color color -> color.hex();
            case Value.Items items ->
                items.values().stream().map(RunReport::toJson).toList();
        };
    }
}
