package dev.pitelier.assets.references;

import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who uses each file. A script that builds a path, as in {@code f"res://levels/{n}.ptscn"}, counts as using every file
 * that starts as it does, so nothing that a game needs is called unused or left out of it.
 */
public final class Usage {
    private final Sources sources;
    private final Map<ResPath, Map<ResPath, List<Supplier<Location>>>> uses = new HashMap<>();
    private @Nullable Map<String, List<ResPath>> byName;

    public Usage(Sources sources) {
        this.sources = sources;
    }

    public static Usage of(ProjectFiles files) {
        return new Usage(new SourceCache().read(files));
    }

    /** The places that use a file, or any file of a folder from outside it. */
    public List<Location> usersOf(ResPath path) {
        List<Location> places = new ArrayList<>();
        for (ResPath user : sources.all()) {
            if (user.isWithin(path)) continue;
            usedBy(user).forEach((used, where) -> {
                if (used.isWithin(path)) where.forEach(place -> places.add(place.get()));
            });
        }
        return places.stream().distinct().toList();
    }

    /** The game's files that neither it nor its tests can reach. */
    public List<ResPath> unused() {
        Set<ResPath> reached = reachedFrom(Stream.concat(
                        Stream.of(ResPath.SETTINGS), sources.all().stream().filter(Usage::isTest))
                .toList());
        return sources.all().stream()
                .filter(path -> Registry.covers(path) && !path.path().startsWith("plugins/") && !reached.contains(path))
                .toList();
    }

    /** The files that some other file names, whether or not the game reaches that one. */
    public Set<ResPath> referenced() {
        return sources.all().stream()
                .flatMap(user -> usedBy(user).keySet().stream())
                .collect(Collectors.toSet());
    }

    /** What the main scene, the enabled plugins and {@code export.include} lead to. */
    public SortedSet<ResPath> shipped() {
        return reachedFrom(List.of(ResPath.SETTINGS));
    }

    private static boolean isTest(ResPath path) {
        return path.path().startsWith("tests/") && path.kind() == FileKind.SCRIPT;
    }

    private SortedSet<ResPath> reachedFrom(List<ResPath> roots) {
        NavigableSet<ResPath> reached = new TreeSet<>(roots);
        Deque<ResPath> open = new ArrayDeque<>(roots);
        while (!open.isEmpty())
            usedBy(open.pop()).keySet().stream().filter(reached::add).forEach(open::push);
        return reached;
    }

    private Map<ResPath, List<Supplier<Location>>> usedBy(ResPath user) {
        return uses.computeIfAbsent(user, unknown -> {
            Map<ResPath, List<Supplier<Location>>> found = new HashMap<>();
            BiConsumer<ResPath, Supplier<Location>> add = (used, place) -> {
                if (sources.all().contains(used) && !used.equals(user))
                    found.computeIfAbsent(used, key -> new ArrayList<>()).add(place);
            };
            for (Reference reference : References.in(sources, user))
                sources.paths()
                        .tryResolve(user, reference.written())
                        .ifPresent(used -> add.accept(used, reference.location()));
            if (user.kind() == FileKind.SCRIPT) usesOfScript(user, add);
            if (user.equals(ResPath.SETTINGS)) usesOfSettings(add);
            return found;
        });
    }

    private void usesOfScript(ResPath script, BiConsumer<ResPath, Supplier<Location>> add) {
        ScriptFacts facts = sources.script(script);
        facts.imports().forEach(imported -> add.accept(imported, script::location));
        for (ScriptLiteral literal : facts.literals()) {
            if (literal.role() != ScriptLiteral.Role.FILE_PREFIX) continue;
            startingWith(literal.text().substring(ResPath.SCHEME.length()))
                    .filter(path -> !isTest(path))
                    .forEach(used -> add.accept(used, literal::location));
        }
        if (byName == null) byName = sources.all().stream().collect(Collectors.groupingBy(ResPath::name));
        for (String word : facts.words()) {
            if (word.endsWith("*") && word.contains("/"))
                startingWith(word.substring(0, word.length() - 1)).forEach(used -> add.accept(used, script::location));
            byName.getOrDefault(word.substring(word.lastIndexOf('/') + 1), List.of()).stream()
                    .filter(used -> used.path().endsWith(word))
                    .forEach(used -> add.accept(used, script::location));
        }
    }

    private void usesOfSettings(BiConsumer<ResPath, Supplier<Location>> add) {
        ProjectSettings settings = sources.catalog().settings();
        for (String pattern : settings.include())
            included(pattern)
                    .forEach(used -> add.accept(used, () -> settings.document().locate(List.of("export", "include"))));
        for (PluginManifest plugin : sources.catalog().plugins()) {
            startingWith("plugins/" + plugin.id() + "/")
                    .filter(path -> path.kind() != FileKind.OTHER
                            && !plugin.editorScripts().contains(path))
                    .forEach(used ->
                            add.accept(used, () -> settings.document().locateKey(List.of("plugins", plugin.id()))));
        }
    }

    /** What one item of {@code export.include} names: a file, a folder, or a pattern with {@code *} and {@code **}. */
    public List<ResPath> included(String written) {
        String pattern = ResPath.tryOf(written).map(ResPath::path).orElse("/");
        Pattern glob = Pattern.compile(
                Pattern.quote(pattern)
                                .replaceAll("\\*{2,}/?", "\\\\E.{0,}\\\\Q")
                                .replace("*", "\\E[^/]*\\Q") + "(/.*)?");
        return startingWith(pattern.split("\\*", 2)[0])
                .filter(path -> glob.matcher(path.path()).matches())
                .toList();
    }

    private Stream<ResPath> startingWith(String written) {
        String prefix = Normalizer.normalize(written, Normalizer.Form.NFC);
        Set<ResPath> tail = ResPath.tryOf(prefix)
                .<Set<ResPath>>map(start -> sources.all().tailSet(start, true))
                .orElse(prefix.isEmpty() ? sources.all() : Set.of());
        return tail.stream()
                .dropWhile(path -> path.path().compareTo(prefix) < 0)
                .takeWhile(path -> path.path().startsWith(prefix));
    }
}
