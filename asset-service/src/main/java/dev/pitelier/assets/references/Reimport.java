package dev.pitelier.assets.references;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Brings the manifest and every reference in line with what was done to the files by other programs.
 *
 * @param references how many were rewritten, by the old path of the file that they named
 * @param problems moves that could not be told apart, in which case nothing was changed, and files that could not be converted
 */
public record Reimport(
        int scanned,
        List<ResPath> added,
        SortedMap<ResPath, ResPath> renamed,
        List<ResPath> removed,
        List<ResPath> changed,
        Map<ResPath, Integer> references,
        int totalReferences,
        List<Diagnostic> problems) {
    /** @throws ProblemException if the manifest cannot be read */
    public static Reimport run(WritableFiles files, SourceCache cache) {
        Sources sources = cache.read(files);
        Drift drift = Drift.of(sources, cache);
        int scanned = (int) sources.all().stream().filter(Registry::covers).count();
        var findings = new Findings();
        drift.ambiguous()
                .forEach(
                        (path, candidates) -> findings.add(
                                Diagnostic.error(
                                        Diagnostic.Kind.REIMPORT,
                                        path.location(),
                                        "this file is gone, and it could now be "
                                                + candidates.stream()
                                                        .limit(5)
                                                        .map(ResPath::path)
                                                        .collect(Collectors.joining(" or "))
                                                + ", so nothing was changed",
                                        "In assets.pite.toml and its references write the right path; or put it back and move it with: pitelier mv")));
        if (!drift.ambiguous().isEmpty())
            return new Reimport(
                    scanned, List.of(), new TreeMap<>(), List.of(), List.of(), Map.of(), 0, findings.list());
        SortedMap<ResPath, ResPath> renamed = new TreeMap<>(drift.moved());
        for (ResPath path : sources.all()) {
            if (!LegacyFiles.isLegacy(path)) continue;
            findings.attempt(() -> {
                ResPath converted = LegacyFiles.convert(files, path);
                renamed.replaceAll((from, to) -> to.equals(path) ? converted : to);
                if (!drift.moved().containsValue(path)) renamed.put(path, converted);
            });
        }
        Moves.Result result = Moves.follow(files, renamed);
        return new Reimport(
                scanned,
                drift.added().stream().filter(files::exists).toList(),
                renamed,
                drift.removed(),
                drift.changed(),
                result.references(),
                result.totalReferences(),
                findings.list());
    }
}
