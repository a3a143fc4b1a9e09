package dev.pitelier.assets.check;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.References;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.engine.pack.TileCells;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks atlases, and the frames and animations that maps and nodes ask of them. Notes which are used. */
final class FrameUse {
    private static final int MOST_NAMED = 5;

    private final Sources sources;
    private final Findings findings;
    private final Map<ResPath, Set<String>> used = new HashMap<>();

    /** A tile set is a palette, so it is no fault that some of it is unused. */
    private final Set<ResPath> tileSets = new HashSet<>();

    FrameUse(Sources sources, Findings findings) {
        this.sources = sources;
        this.findings = findings;
    }

    /** Empty if it is missing or broken, which is reported elsewhere. */
    Optional<AtlasFile> atlas(ResPath from, String written) {
        return sources.paths()
                .tryResolve(from, written)
                .filter(path -> path.kind() == FileKind.ATLAS)
                .flatMap(path -> new Findings().optional(() -> sources.atlas(path)));
    }

    void checkAtlas(AtlasFile atlas) {
        findings.addAll(atlas.warnings());
        new Findings()
                .optional(() -> sources.media(atlas.image(sources.files())))
                .filter(image -> image.width() > 0)
                .ifPresent(image -> {
                    if (image.width() == atlas.width() && image.height() == atlas.height()) return;
                    Location at = atlas.document().locate(List.of("size"));
                    String message = "the sheet is " + image.width() + " by " + image.height() + " pixels, not "
                            + atlas.width() + " by " + atlas.height();
                    String fix = "Write size = [" + image.width() + ", " + image.height()
                            + "], and see that the frames still fit.";
                    boolean fits = atlas.frames().values().stream()
                            .allMatch(frame -> frame.x() + frame.width() <= image.width()
                                    && frame.y() + frame.height() <= image.height());
                    findings.add(
                            fits
                                    ? Diagnostic.warning(
                                            Diagnostic.Kind.ATLAS,
                                            at,
                                            message,
                                            "The frames may no longer be where they were.",
                                            fix)
                                    : Diagnostic.error(Diagnostic.Kind.ATLAS, at, message, fix));
                });
    }

    void checkMap(MapFile map) {
        findings.addAll(map.warnings());
        AtlasFile atlas = atlas(map.path(), map.data().atlas()).orElse(null);
        if (atlas == null) return;
        tileSets.add(atlas.path());
        Set<String> known = new LinkedHashSet<>(atlas.frames().keySet());
        known.addAll(atlas.animations().keySet());
        Set<String> reported = new HashSet<>();
        for (int layer = 0; layer < map.data().layers().size(); layer++) {
            TileCells cells = map.data().layers().get(layer).cells();
            for (int i = 0; i < cells.size(); i++) {
                String name = map.data().frames().get(cells.frame(i));
                if (!known.contains(name) && reported.add(name))
                    findings.add(unknown(
                            atlas,
                            "frame",
                            name,
                            known,
                            map.document().locate(List.of("layer", layer, "tiles", i, 2))));
            }
            for (TomlNode solid :
                    map.document().at(List.of("layer", layer, "solid_frames")).items()) {
                if (!known.contains(solid.text()))
                    findings.add(unknown(atlas, "frame", solid.text(), known, solid.location()));
            }
        }
    }

    void checkName(AtlasFile atlas, boolean isAnimation, String name, Supplier<Location> at) {
        Set<String> known =
                isAnimation ? atlas.animations().keySet() : atlas.frames().keySet();
        used.computeIfAbsent(atlas.path(), key -> new HashSet<>()).add(name);
        if (!known.contains(name))
            findings.add(unknown(atlas, isAnimation ? "animation" : "frame", name, known, at.get()));
    }

    private static Diagnostic unknown(AtlasFile atlas, String what, String name, Set<String> known, Location at) {
        return Diagnostic.error(
                Diagnostic.Kind.ATLAS,
                at,
                atlas.path() + " has no " + what + " \"" + name + "\"",
                Suggestions.fix(
                        name,
                        known,
                        known.isEmpty() ? "Add it to the atlas." : "Use one of: " + some(List.copyOf(known)) + "."));
    }

    void reportUnused() {
        NavigableSet<String> words = new TreeSet<>();
        Set<ResPath> namedByScripts = new HashSet<>();
        for (ResPath script : sources.list(FileKind.SCRIPT)) {
            if (script.isVendored()) continue;
            words.addAll(sources.script(script).words());
            References.in(sources, script)
                    .forEach(reference -> sources.paths()
                            .tryResolve(script, reference.written())
                            .ifPresent(namedByScripts::add));
        }
        used.forEach((path, names) -> {
            if (tileSets.contains(path) || namedByScripts.contains(path)) return;
            AtlasFile atlas = sources.atlas(path);
            Predicate<String> isUnused = name -> !names.contains(name)
                    && !words.contains(name)
                    && IntStream.rangeClosed(1, name.length())
                            .noneMatch(end -> words.contains(name.substring(0, end) + "*"));
            Set<String> animated = atlas.animations().values().stream()
                    .flatMap(animation -> animation.frames().stream())
                    .collect(Collectors.toSet());
            warn(
                    atlas,
                    "animation",
                    atlas.animations().keySet().stream().filter(isUnused).toList());
            warn(
                    atlas,
                    "frame",
                    atlas.frames().keySet().stream()
                            .filter(isUnused)
                            .filter(name -> !animated.contains(name))
                            .toList());
        });
    }

    private void warn(AtlasFile atlas, String what, List<String> unused) {
        if (unused.isEmpty()) return;
        findings.add(Diagnostic.warning(
                Diagnostic.Kind.ATLAS,
                atlas.document().locateKey(List.of(what + "s", unused.getFirst())),
                "nothing uses the " + what + (unused.size() > 1 ? "s " : " ") + some(unused),
                "No scene or script names " + (unused.size() > 1 ? "them." : "it."),
                "Use or remove " + (unused.size() > 1 ? "them." : "it.")));
    }

    private static String some(List<String> names) {
        return names.stream().limit(MOST_NAMED).map(name -> "\"" + name + "\"").collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }
}
