package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.DeepStack;
import dev.pitelier.compiler.scope.Scopes;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Examines a script that compiled. Errors are what cannot run here; warnings are what is very likely a slip. */
public final class Findings {
    /** One missing import can echo through a whole file, and nobody reads this far. */
    public static final int MAX_PER_SCRIPT = 100;

    private Findings() {}

    /**
     * For a game's script, which has {@code pite} and must never wait. In the order of the source.
     *
     * @param path what the script can import. The script's own file name is spelled as the path's files are
     */
    public static List<Problem> inGame(Compilation.Compiled compiled, SearchPath path) {
        return DeepStack.call(() -> {
            Script script = compiled.script();
            Scopes scopes = Scopes.of(script);
            List<Problem> problems = new ArrayList<>();
            new MissingModules(compiled.module().fileName(), path, problems).examine(script);
            new MissingMembers(scopes, path, problems).examine(script);
            new MissingNames(scopes, problems).examine(script);
            new MissingSyntax(scopes, problems).examine(script);
            new Waiting(scopes, problems).examine(script);
            new Slips(problems).examine(script);
            return problems.stream()
                    .distinct()
                    .sorted(Comparator.comparing(Problem::isError).reversed())
                    .limit(MAX_PER_SCRIPT)
                    .sorted(Comparator.comparingInt(Problem::line).thenComparingInt(Problem::column))
                    .toList();
        });
    }
}
