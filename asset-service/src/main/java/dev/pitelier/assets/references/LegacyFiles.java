package dev.pitelier.assets.references;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.toml.Json;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.LinkedHashMap;
import java.util.Map;

/** Pite's older spellings: {@code .pitescene}, and atlases as {@code <stem>.atlas.json}. */
public final class LegacyFiles {
    private static final String OLD_ATLAS = ".atlas.json";

    private LegacyFiles() {}

    public static boolean isLegacy(ResPath path) {
        return path.extension().equals("pitescene") || path.folded().endsWith(OLD_ATLAS);
    }

    /**
     * Puts today's form in the file's place. References are the caller's to rewrite.
     *
     * @return its new path
     */
    public static ResPath convert(WritableFiles files, ResPath path) {
        boolean isScene = path.kind() == FileKind.SCENE;
        ResPath target = path.sibling(
                isScene
                        ? path.stem() + ".ptscn"
                        : path.name().substring(0, path.name().length() - OLD_ATLAS.length()) + ".ptatlas");
        if (files.exists(target))
            throw new ProblemException(
                    Diagnostic.Kind.REIMPORT,
                    path.location(),
                    "this file cannot be converted, because " + target.path() + " exists",
                    "Delete the one that you do not want.");
        if (isScene) {
            files.move(path, target);
            return target;
        }
        if (!(Json.toToml(Json.read(path.path(), files.read(path))) instanceof TomlValue.Table table)) {
            throw new ProblemException(
                    Diagnostic.Kind.ATLAS,
                    path.location(),
                    "this is not an atlas",
                    "It should be one JSON object, with size and frames.");
        }
        Map<String, TomlValue> keys = new LinkedHashMap<>(table.entries());
        keys.putIfAbsent("format_version", TomlValue.of(1));
        String text = TomlWriter.document(keys);
        try {
            AtlasFile.parse(target, text);
        } catch (ProblemException wrong) {
            throw new ProblemException(wrong.diagnostic().at(path.location()));
        }
        files.writeText(target, text);
        files.delete(path);
        return target;
    }
}
