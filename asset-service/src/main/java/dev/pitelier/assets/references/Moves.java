package dev.pitelier.assets.references;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Moves files so that every reference follows, and every UID stays. */
public final class Moves {
    /**
     * @param moved each file's new path, by its old one. An atlas and its sheet move together
     * @param references how many were rewritten, by the old path of the file that they named
     * @param rewritten the files whose text changed, under their new paths
     */
    public record Result(
            SortedMap<ResPath, ResPath> moved,
            Map<ResPath, Integer> references,
            int totalReferences,
            List<ResPath> rewritten) {}

    private Moves() {}

    /**
     * Moves or renames a file or a folder.
     *
     * @throws ProblemException if it is missing, its new name is taken, or a file that names it cannot be rewritten
     */
    public static Result move(WritableFiles files, ResPath from, ResPath to) {
        List<ResPath> before = files.list();
        SortedMap<ResPath, ResPath> moved = new TreeMap<>();
        if (from.equals(to)) return new Result(moved, Map.of(), 0, List.of());
        if (Set.of(ResPath.SETTINGS, ResPath.INPUT_MAP, ResPath.ASSET_MANIFEST).contains(from))
            throw refusal(
                    from, "this file has to stay where it is", "Leave it in the project's root, under this name.");
        if (to.isWithin(from))
            throw refusal(from, "a folder cannot be moved into itself", "Choose a place outside it.");
        boolean isFile = files.exists(from);
        if (isFile) moved.put(from, to);
        else
            before.stream()
                    .filter(path -> path.isWithin(from))
                    .forEach(path -> moved.put(path, path.rebased(from, to)));
        Optional<ResPath> companion = isFile && to.extension().equals(from.extension())
                ? companion(from).filter(files::exists)
                : Optional.empty();
        companion.ifPresent(other -> moved.put(
                other,
                to.sibling(to.stem() + other.name().substring(other.stem().length()))));
        checkFree(before, moved);
        files.move(from, to);
        companion.ifPresent(other -> files.move(other, requireNonNull(moved.get(other))));
        return follow(
                files, new Relocation(moved, isFile ? Map.of() : Map.of(from, to)), Set.copyOf(before), path -> false);
    }

    private static Optional<ResPath> companion(ResPath path) {
        if (path.kind() == FileKind.ATLAS) return Optional.of(path.sibling(path.stem() + ".png"));
        return path.extension().equals("png") ? Optional.of(path.sibling(path.stem() + ".ptatlas")) : Optional.empty();
    }

    private static void checkFree(List<ResPath> before, Map<ResPath, ResPath> moved) {
        Map<String, ResPath> staying = before.stream()
                .filter(path -> !moved.containsKey(path))
                .collect(Collectors.toMap(ResPath::folded, path -> path, (first, second) -> first));
        for (ResPath target : moved.values()) {
            ResPath taken = staying.get(target.folded());
            if (taken != null)
                throw refusal(
                        taken,
                        taken.equals(target)
                                ? "this file already exists"
                                : "on Windows and macOS this is the same name as " + target.path(),
                        "Choose another name.");
            if (!ProjectFiles.isContent(target))
                throw refusal(
                        target,
                        "the game would not see a file there",
                        "Avoid names that start with a dot, and the folders _cache, dist and target.");
        }
    }

    private static ProblemException refusal(ResPath path, String message, String fix) {
        return new ProblemException(Diagnostic.Kind.PROJECT, path.location(), message, fix);
    }

    /** Rewrites references and the manifest for files that already lie at their new paths. */
    public static Result follow(WritableFiles files, Map<ResPath, ResPath> moved) {
        Set<ResPath> before = new HashSet<>(files.list());
        before.addAll(moved.keySet());
        return follow(files, new Relocation(moved, Map.of()), before, path -> true);
    }

    private static Result follow(
            WritableFiles files, Relocation relocation, Set<ResPath> before, Predicate<ResPath> changed) {
        Map<ResPath, ResPath> origins = new HashMap<>();
        relocation.files().forEach((from, to) -> origins.put(to, from));
        var rewriter = new Rewriter(relocation, NodeCatalog.load(files), before);
        List<ResPath> rewritten = new ArrayList<>();
        for (ResPath path : files.list()) {
            if (!Rewriter.canRefer(path)) continue;
            String text = new Findings().optional(() -> files.text(path)).orElse(null);
            boolean isUnicode = text != null;
            // A script in an old code page is rewritten byte for byte.
            if (text == null) text = new String(new Findings().or(new byte[0], () -> files.read(path)), ISO_8859_1);
            String edited = rewriter.rewrite(origins.getOrDefault(path, path), path, text);
            if (path.equals(ResPath.SETTINGS)) edited = withMainScene(edited, relocation);
            if (edited.equals(text)) continue;
            if (isUnicode) files.writeText(path, edited);
            else files.write(path, edited.getBytes(ISO_8859_1));
            rewritten.add(path);
        }
        if (files.exists(ResPath.ASSET_MANIFEST) || changed.test(ResPath.ASSET_MANIFEST))
            Registry.update(files, relocation.files(), changed);
        return new Result(new TreeMap<>(relocation.files()), rewriter.counts, rewriter.total, rewritten);
    }

    /** The main scene's default is a reference that stands nowhere, until that scene moves. */
    private static String withMainScene(String settings, Relocation relocation) {
        List<String> key = List.of("project", "main_scene");
        return relocation
                .apply(Settings.DEFAULT.mainScene())
                .flatMap(moved -> new Findings().optional(() -> {
                    TomlDocument document =
                            TomlDocument.parse(ResPath.SETTINGS.path(), Diagnostic.Kind.MANIFEST, settings);
                    return document.at(key).exists()
                            ? settings
                            : document.with(key, TomlValue.of(moved)).text();
                }))
                .orElse(settings);
    }
}
