package dev.pitelier.assets.references;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scripts.ScriptCompiler;
import dev.pitelier.assets.toml.Splice;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Span;
import dev.pitelier.compiler.syntax.Stmt;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Has {@code import} statements follow a moved script, and keeps the names that they bind. */
final class ImportRewriter {
    private static final Pattern FROM = Pattern.compile("from\\s+([^\\s\\\\]+)");

    private final Map<ResPath, ResPath> moved;
    private final Set<ResPath> scriptsBefore;
    private final SearchPath before;
    private final SearchPath after;

    ImportRewriter(Map<ResPath, ResPath> moved, Collection<ResPath> oldFiles) {
        this.moved = moved;
        Set<ResPath> arrivals = Set.copyOf(moved.values());
        List<ResPath> scripts = oldFiles.stream()
                .filter(path -> path.kind() == FileKind.SCRIPT && !arrivals.contains(path))
                .toList();
        scriptsBefore = Set.copyOf(scripts);
        before = SearchPath.ofGame(scripts.stream().map(ResPath::toString).toList());
        after = SearchPath.ofGame(scripts.stream()
                .map(path -> moved.getOrDefault(path, path).toString())
                .toList());
    }

    /** @param offset of a span's start in {@code text} */
    List<Splice> splices(ResPath was, ResPath now, String text, Script script, Function<Span, Integer> offset) {
        List<Splice> splices = new ArrayList<>();
        for (Stmt statement : script.all(Stmt.class)) {
            if (statement instanceof Stmt.ImportFrom from && !from.module().isEmpty()) {
                Matcher module = FROM.matcher(text).region(offset.apply(from.span()), text.length());
                if (module.lookingAt())
                    (from.level() == 0 ? newName(was, now, from.module()) : newRelativeName(was, now, from))
                            .ifPresent(name -> splices.add(new Splice(module.start(1), module.end(1), name)));
            } else if (statement instanceof Stmt.Import plain) {
                for (Stmt.Alias module : plain.modules()) {
                    int start = offset.apply(module.span());
                    // With no "as", a dotted name is spelt again wherever it is used.
                    if (!text.startsWith(module.name(), start)
                            || (module.alias() == null && module.name().contains("."))) continue;
                    newName(was, now, module.name())
                            .ifPresent(name -> splices.add(
                                    name.equals(module.alias())
                                                    && module.span().line()
                                                            == module.span().endLine()
                                            ? new Splice(
                                                    start,
                                                    start
                                                            + module.span().endColumn()
                                                            - module.span().column(),
                                                    name)
                                            : new Splice(
                                                    start,
                                                    start + module.name().length(),
                                                    module.alias() == null ? name + " as " + module.name() : name)));
                }
            }
        }
        return splices;
    }

    /** Empty if the dots still find the file. Otherwise its name from the top, which no later move of the importer breaks. */
    private Optional<String> newRelativeName(ResPath was, ResPath now, Stmt.ImportFrom from) {
        return relativeFiles(was, from)
                .filter(scriptsBefore::contains)
                .findFirst()
                .map(file -> moved.getOrDefault(file, file))
                .filter(target -> relativeFiles(now, from).noneMatch(target::equals))
                .flatMap(target -> nameOf(target, now, target.stem()));
    }

    private static Stream<ResPath> relativeFiles(ResPath importer, Stmt.ImportFrom from) {
        List<String> parts = List.of(importer.path().split("/", -1));
        if (from.level() >= parts.size()) return Stream.empty();
        String module = String.join("/", parts.subList(0, parts.size() - from.level())) + "/"
                + from.module().replace('.', '/');
        return Stream.of(new ResPath(module + "/__init__.py"), new ResPath(module + ".py"));
    }

    /** Empty if the old name still finds its file, or no name does. */
    private Optional<String> newName(ResPath was, ResPath now, String name) {
        return find(before, was, name)
                .map(file -> moved.getOrDefault(file, file))
                .flatMap(target -> nameOf(target, now, name))
                .filter(each -> !each.equals(name));
    }

    private Optional<String> nameOf(ResPath target, ResPath importer, String preferred) {
        return Stream.of(preferred, target.stem(), ScriptCompiler.moduleName(target))
                .filter(each -> each.matches("[\\p{L}_][\\p{L}\\d_]*(\\.[\\p{L}_][\\p{L}\\d_]*)*")
                        && find(after, importer, each).equals(Optional.of(target)))
                .findFirst();
    }

    private static Optional<ResPath> find(SearchPath path, ResPath importer, String name) {
        return Optional.ofNullable(path.from(importer.toString()).find(name))
                .map(SearchPath.Found::file)
                .map(ResPath::of);
    }
}
