package dev.pitelier.assets.scripts;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Follows a class's bases through the imports of a project's scripts, without running them. */
public final class Lineage {
    /** @param index its place among the script's classes */
    private record Defined(ResPath script, int index) {}

    private final Function<ResPath, ScriptFacts> scripts;
    private final Supplier<SearchPath> project;
    private final Set<Defined> seen = new HashSet<>();
    private final List<ScriptClass> ancestorsFirst = new ArrayList<>();

    private Lineage(Function<ResPath, ScriptFacts> scripts, Supplier<SearchPath> project) {
        this.scripts = scripts;
        this.project = project;
    }

    /**
     * A class and then those that it inherits from, each before its own bases. Empty if there is no such class.
     *
     * @param className as for {@link ScriptFacts#classNamed}; the script may also have imported it
     * @param project asked only when an import has to be followed
     */
    public static List<ScriptClass> of(
            ResPath script, String className, Function<ResPath, ScriptFacts> scripts, Supplier<SearchPath> project) {
        var lineage = new Lineage(scripts, project);
        ScriptFacts facts = scripts.apply(script);
        facts.classNamed(className)
                .map(own -> new Defined(script, facts.classes().lastIndexOf(own)))
                .or(() -> lineage.imported(script, className, new HashSet<>()))
                .ifPresent(lineage::add);
        return lineage.ancestorsFirst.reversed();
    }

    private void add(Defined defined) {
        if (seen.size() > Limits.TREE_DEPTH || !seen.add(defined)) return;
        ScriptClass type = scripts.apply(defined.script()).classes().get(defined.index());
        for (String base : type.bases().reversed()) {
            if (!base.startsWith("pite."))
                find(defined.script(), base, defined.index(), new HashSet<>()).ifPresent(this::add);
        }
        ancestorsFirst.add(type);
    }

    /** What a name means once the script has defined its first {@code defined} classes. */
    private Optional<Defined> find(ResPath script, String name, int defined, Set<String> asked) {
        List<ScriptClass> classes = scripts.apply(script).classes();
        for (int index = Math.min(defined, classes.size()) - 1; index >= 0; index--) {
            if (classes.get(index).name().equals(name)) return Optional.of(new Defined(script, index));
        }
        return imported(script, name, asked);
    }

    private Optional<Defined> imported(ResPath script, String dotted, Set<String> asked) {
        if (dotted.isEmpty() || asked.size() > Limits.TREE_DEPTH || !asked.add(script + ":" + dotted))
            return Optional.empty();
        String first = dotted.split("\\.", 2)[0];
        for (ImportedName line : scripts.apply(script).importedNames().reversed()) {
            boolean isStar = line.name().equals("*");
            if (!isStar && !line.name().equals(first)) continue;
            String whole = line.target() + (isStar ? "." + dotted : dotted.substring(first.length()));
            int dot = whole.lastIndexOf('.');
            Optional<Defined> found = module(script, line.level(), whole.substring(0, Math.max(0, dot)))
                    .flatMap(module -> find(module, whole.substring(dot + 1), Integer.MAX_VALUE, asked));
            if (found.isPresent()) return found;
        }
        return Optional.empty();
    }

    private Optional<ResPath> module(ResPath importer, int level, String name) {
        if (name.equals("pite")) return Optional.empty();
        SearchPath search = project.get();
        if (level > 0) {
            String folder = importer.toString();
            for (int up = 0; up < level; up++) folder = SearchPath.folderOf(folder.replaceFirst("/$", ""));
            return file(search.within(List.of(folder)), name.isEmpty() ? "__init__" : name);
        }
        // A game also looks in the folders of its nodes' scripts, and any script may be on a node.
        return file(search.from(importer.toString()), name)
                .or(() -> file(
                        search.within(search.files().stream()
                                .map(SearchPath::folderOf)
                                .distinct()
                                .sorted()
                                .toList()),
                        name));
    }

    private static Optional<ResPath> file(SearchPath search, String module) {
        return Optional.ofNullable(search.find(module))
                .map(SearchPath.Found::file)
                .map(ResPath::of);
    }
}
