package dev.pitelier.assets.check;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Drift;
import dev.pitelier.assets.references.LegacyFiles;
import dev.pitelier.assets.references.Reference;
import dev.pitelier.assets.sources.Sources;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whether each reference leads to a file of the right kind. */
final class ReferenceChecks {
    /** Guessing at a misspelt name takes time for each file of the project, and nobody reads this many. */
    private static final int MOST_GUESSES = 200;

    private final Sources sources;
    private final @Nullable Drift drift;
    private final Findings findings;
    private final Map<String, ResPath> byFoldedPath = new HashMap<>();
    private final Map<String, ResPath> byName = new HashMap<>();
    private int guesses;

    ReferenceChecks(Sources sources, @Nullable Drift drift, Findings findings) {
        this.sources = sources;
        this.drift = drift;
        this.findings = findings;
        for (ResPath path : sources.all()) {
            byFoldedPath.put(path.folded(), path);
            byName.putIfAbsent(path.name(), path);
        }
    }

    void check(Reference reference) {
        ResPath target;
        try {
            target = sources.paths().resolve(reference.from(), reference.written());
        } catch (ProblemException refused) {
            findings.add(refused.diagnostic().at(reference.location().get()));
            return;
        }
        FileKind expected = reference.expected();
        if (!sources.all().contains(target)) {
            ResPath next = sources.all().ceiling(new ResPath(target.path() + "/ "));
            boolean isFolder = next != null && next.isWithin(target);
            if (!isFolder || expected != FileKind.OTHER) missing(reference, target);
        } else if (expected != FileKind.OTHER && target.kind() != expected) {
            findings.add(Diagnostic.error(
                    kindOf(reference, target),
                    reference.location().get(),
                    target + " is no " + expected.word(),
                    LegacyFiles.isLegacy(target)
                            ? "Convert it with: pitelier check --reimport-assets"
                            : "Name a file of that kind: " + expected.extensions() + "."));
        }
    }

    private void missing(Reference reference, ResPath target) {
        ResPath otherCase = byFoldedPath.get(target.folded());
        ResPath moved = drift == null ? null : drift.moved().get(target);
        String message = "there is no file " + target;
        String fix;
        if (otherCase != null) {
            message = "this says " + target + ", but the file is named " + otherCase;
            fix = "Spell it in the file's letter case: most web servers and Linux tell the two apart.";
        } else if (moved != null) {
            message = target + " has moved to " + moved;
            fix = "Have every reference follow with: pitelier check --reimport-assets";
        } else if (!ProjectFiles.isContent(target)) {
            fix = "The game sees no names that start with a dot, and nothing in _cache, dist or target. Move the file.";
        } else {
            fix = guess(target);
        }
        Location at = reference.location().get();
        boolean isIcon = reference.from().equals(ResPath.SETTINGS) && reference.expected() == FileKind.IMAGE;
        if (otherCase == null && (isIcon || reference.expected() == FileKind.SCRIPT)) {
            findings.add(Diagnostic.warning(
                    kindOf(reference, target),
                    at,
                    message,
                    isIcon ? "The game will have no icon." : "The node stays in the scene, and does nothing.",
                    fix));
        } else {
            findings.add(Diagnostic.error(kindOf(reference, target), at, message, fix));
        }
    }

    private String guess(ResPath target) {
        String otherwise = "Correct the path, or add the file.";
        if (byName.containsKey(target.name())) return "Did you mean \"" + byName.get(target.name()) + "\"?";
        if (++guesses > MOST_GUESSES) return otherwise;
        return Suggestions.fix(
                target.toString(),
                sources.list(target.kind()).stream().map(ResPath::toString).toList(),
                otherwise);
    }

    private static Diagnostic.Kind kindOf(Reference reference, ResPath target) {
        if (reference.from().equals(ResPath.SETTINGS)) return Diagnostic.Kind.MANIFEST;
        return switch (reference.expected() == FileKind.OTHER ? target.kind() : reference.expected()) {
            case SCENE -> Diagnostic.Kind.SCENE;
            case SCRIPT -> Diagnostic.Kind.SCRIPT;
            case SOUND -> Diagnostic.Kind.AUDIO;
            case ATLAS -> Diagnostic.Kind.ATLAS;
            default -> Diagnostic.Kind.ASSET;
        };
    }
}
