package dev.pitelier.assets.check;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Drift;
import dev.pitelier.assets.references.LegacyFiles;
import dev.pitelier.assets.references.Usage;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.vendor.Vendor;
import dev.pitelier.assets.vendor.Wheel;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is wrong with the project as a whole, and not with one file's content. */
record ProjectChecks(Sources sources, Usage usage, Findings findings) {
    private static final String REIMPORT = "Run: pitelier check --reimport-assets";

    void checkFiles() {
        long total = 0;
        Map<String, ResPath> folded = new HashMap<>();
        for (ResPath path : sources.all()) {
            total += new Findings().or(0L, () -> sources.files().size(path));
            ResPath twin = folded.put(path.folded(), path);
            if (twin != null)
                findings.add(Diagnostic.error(
                        Diagnostic.Kind.PROJECT,
                        path.location(),
                        "on Windows and macOS this is the same name as " + twin.path(),
                        "Rename one of them."));
            if (LegacyFiles.isLegacy(path)) {
                findings.add(Diagnostic.warning(
                        path.kind() == FileKind.SCENE ? Diagnostic.Kind.SCENE : Diagnostic.Kind.ATLAS,
                        path.location(),
                        "this file has one of Pite's older spellings",
                        "Editors do not open it.",
                        REIMPORT));
            }
        }
        if (total > Limits.PROJECT_BYTES)
            findings.add(Diagnostic.error(
                    Diagnostic.Kind.PROJECT,
                    Location.PROJECT,
                    "the project is larger than the limit of 1 GB",
                    "Move what the game does not use out of its folder."));
        ProjectSettings settings = sources.catalog().settings();
        for (int i = 0; i < settings.include().size(); i++) {
            if (!usage.included(settings.include().get(i)).isEmpty()) continue;
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.MANIFEST,
                    settings.document().locate(List.of("export", "include", i)),
                    "this names no file of the project",
                    "Nothing is shipped for it.",
                    "Correct it or remove it."));
        }
        checkPackages(settings);
    }

    private void checkPackages(ProjectSettings settings) {
        findings.addAll(Vendor.verify(sources.files(), settings));
        Set<String> vendored = Stream.concat(
                        settings.vendor().keySet().stream(),
                        sources.all().stream()
                                .filter(ResPath::isVendored)
                                .map(path -> path.path().split("[/.-]", -1)[1]))
                .map(Wheel::normalised)
                .collect(Collectors.toSet());
        for (PluginManifest plugin : sources.catalog().plugins()) {
            for (String needed : plugin.dependencies()) {
                if (vendored.contains(Wheel.normalised(needed.split("[^\\w.-]", 2)[0]))) continue;
                findings.add(Diagnostic.warning(
                        Diagnostic.Kind.PLUGIN,
                        PluginManifest.pathOf(plugin.id()).location(),
                        "this plugin needs the package " + needed + ", which is not in vendor/",
                        "Its import will fail.",
                        "Run: pitelier vendor add " + needed));
            }
        }
    }

    void checkManifest(Drift drift) {
        Location at = ResPath.ASSET_MANIFEST.location();
        if (!sources.all().contains(ResPath.ASSET_MANIFEST)) {
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.MANIFEST,
                    at,
                    "the project has no asset manifest",
                    "Files have no UIDs, and a move made in another program cannot be followed.",
                    REIMPORT));
        } else if (!drift.isEmpty()) {
            String what = Stream.of(
                            some(drift.moved().keySet(), "moved"),
                            some(drift.ambiguous().keySet(), "moved or copied"),
                            some(drift.removed(), "gone"),
                            some(drift.added(), "new"),
                            some(drift.changed(), "changed"))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining("; "));
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.MANIFEST,
                    at,
                    "the asset manifest is stale (" + what + ")",
                    "UIDs and moves may not be followed.",
                    REIMPORT));
        }
    }

    private static String some(Collection<ResPath> paths, String state) {
        return paths.isEmpty()
                ? ""
                : state + ": " + paths.iterator().next().path()
                        + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
    }

    void checkUnreferenced() {
        Set<ResPath> referenced = usage.referenced();

        for (ResPath path : sources.all()) {
            if (!Registry.covers(path)
                    || path.kind() == FileKind.SCENE
                    || path.kind() == FileKind.SCRIPT
                    || path.path().startsWith("plugins/")
                    || referenced.contains(path)) continue;
            findings.add(Diagnostic.warning(
                    Diagnostic.Kind.ASSET,
                    path.location(),
                    "nothing uses this " + path.kind().word(),
                    "It is left out of exports and share links.",
                    "Use it, delete it, or list it under export.include in pite.toml."));
        }
    }
}
