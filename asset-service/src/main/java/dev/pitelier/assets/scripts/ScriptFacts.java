package dev.pitelier.assets.scripts;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a script without running it. One that does not compile has only {@code problems}.
 *
 * @param literals the files and actions that it names
 * @param words its short strings, any of which may name a frame, an animation or a file. One that the script completes ends in {@code *}
 * @param imports the project's scripts that it imports
 * @param importedNames what the imports at its top set, in order
 * @param otherNames what it imports or assigns at its top, which may be classes too; {@code *} for a star import
 * @param global where it first says {@code global}
 * @param reshapesTree whether it adds, moves or renames nodes, or allows for missing ones
 */
public record ScriptFacts(
        boolean compiles,
        List<Diagnostic> problems,
        List<ScriptClass> classes,
        List<ScriptLiteral> literals,
        List<String> words,
        List<ResPath> imports,
        List<ImportedName> importedNames,
        List<String> otherNames,
        @Nullable Location global,
        boolean reshapesTree) {
    /** The script's own outline, for an editor. It has no {@link #imports}, and of problems only a syntax error. */
    public static ScriptFacts of(ResPath path, byte[] file) {
        return of(path, ScriptCompiler.compile(path, file), null);
    }

    /** @param project the scripts that it can import */
    public static ScriptFacts of(ResPath path, Compilation compilation, @Nullable SearchPath project) {
        return switch (compilation) {
            case Compilation.Compiled compiled -> new FactFinder(path, compiled).find(project);
            case Compilation.Failed failed -> broken(List.of(ScriptCompiler.diagnostic(path, failed.problem())));
        };
    }

    public static ScriptFacts broken(List<Diagnostic> problems) {
        return new ScriptFacts(
                false, problems, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, false);
    }

    /** The class that a scene means: by its name, or with no name the last one that inherits from something. */
    public Optional<ScriptClass> classNamed(String name) {
        return classes.reversed().stream()
                .filter(each ->
                        name.isEmpty() ? !each.bases().isEmpty() : each.name().equals(name))
                .findFirst();
    }
}
