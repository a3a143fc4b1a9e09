package dev.pitelier.assets.importing;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.sheets.AsepriteImport;
import dev.pitelier.assets.importing.sheets.Grid;
import dev.pitelier.assets.importing.sheets.ImageImport;
import dev.pitelier.assets.importing.tiled.TiledFiles;
import dev.pitelier.assets.importing.tiled.TiledImport;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.references.LegacyFiles;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.SceneDocument;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Imports Tiled maps, Aseprite sheets, grid sheets, pictures, and files in Pite's older spellings. */
public final class Importer {
    private static final Set<String> MAP_OR_SHEET = Set.of("tmx", "tmj", "json", "xml");

    private Importer() {}

    /** Whether a file is a Tiled map or an Aseprite sheet, which the game cannot use until it is imported. */
    public static boolean canImport(ProjectFiles files, ResPath path) {
        if (LegacyFiles.isLegacy(path) || Set.of("tmx", "tmj").contains(path.extension())) return true;
        return path.extension().equals("json")
                && new Findings()
                        .optional(() -> TiledFiles.read(new ForeignFile.InProject(files, path))
                                .json())
                        .filter(json -> TiledImport.recognises(json) || AsepriteImport.recognises(json))
                        .isPresent();
    }

    /**
     * Imports a file that lies in the project, with the tilesets and images that it names.
     *
     * @throws ProblemException if it, or a file that it needs, is missing or cannot be used
     */
    public static Imported importFile(WritableFiles files, ResPath path) {
        return importFile(files, new ForeignFile.InProject(files, path), null);
    }

    /** @param grid how to cut an image; null to take it whole */
    public static Imported importFile(WritableFiles files, ForeignFile source, @Nullable Grid grid) {
        ResPath name = source.name();
        if (grid != null && name.kind() != FileKind.IMAGE)
            throw refusal(name, "only an image can be cut by a grid", "Leave out the grid.");
        if (LegacyFiles.isLegacy(name)) return legacy(files, source);
        var target = new Target(files, source);
        if (grid != null) ImageImport.grid(target, grid);
        else if (name.kind() == FileKind.IMAGE) ImageImport.picture(target);
        else if (MAP_OR_SHEET.contains(name.extension())) mapOrSheet(target, TiledFiles.read(source));
        else throw unknown(name);
        if (name.extension().equals("gif")) target.note("Of a GIF, only the first frame is shown.");
        Registry.update(files, target.claimed());
        return new Imported(target.scene(), target.isAgain(), List.copyOf(target.claimed()), target.notes());
    }

    private static void mapOrSheet(Target target, Element file) {
        if (TiledImport.recognises(file.json())) new TiledImport(target, file).run();
        else if (AsepriteImport.recognises(file.json())) new AsepriteImport(target, file).run();
        else throw unknown(target.source().name());
    }

    private static Imported legacy(WritableFiles files, ForeignFile source) {
        boolean isScene = source.name().kind() == FileKind.SCENE;
        ResPath path = source.place().orElseGet(() -> {
            if (!isScene)
                copy(
                        files,
                        source.sibling(source.name().name().replaceFirst("(?i)\\.atlas\\.json$", ".png")),
                        "assets/");
            return copy(files, source, isScene ? "scenes/" : "assets/");
        });
        ResPath converted = LegacyFiles.convert(files, path);
        if (isScene) SceneDocument.load(files, converted);
        Moves.follow(files, Map.of(path, converted));
        return new Imported(converted, false, List.of(converted), List.of());
    }

    private static ResPath copy(WritableFiles files, ForeignFile file, String folder) {
        var path = new ResPath(folder + file.name().name());
        byte[] bytes = file.read();
        if (files.exists(path) && !Arrays.equals(files.read(path), bytes))
            throw refusal(path, "this file already exists", "Rename one of the two.");
        files.write(path, bytes);
        return path;
    }

    private static ProblemException unknown(ResPath name) {
        return refusal(
                name,
                "this file cannot be imported",
                switch (name.extension()) {
                    case "ase", "aseprite" ->
                        "In Aseprite choose File, Export Sprite Sheet, with JSON Data and Tags, and import that JSON file.";
                    case "tsx", "tsj", "tx", "tj" -> "Import the map that uses it.";
                    default ->
                        name.kind() != FileKind.OTHER
                                ? "It needs no import: copy it into the project."
                                : "Import a Tiled map (.tmx, .tmj, .json), an Aseprite sheet's .json, or a PNG, JPEG or GIF.";
                });
    }

    private static ProblemException refusal(ResPath name, String message, String fix) {
        return new ProblemException(Diagnostic.Kind.ASSET, name.location(), message, fix);
    }
}
