package dev.pitelier.cli.importing;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.importing.Imported;
import dev.pitelier.assets.importing.Importer;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.sheets.Grid;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier import}. */
@Command(
        name = "import",
        description =
                "Turn a Tiled map, an Aseprite sheet or an image into project files. Run it again to update them.",
        footer = {
            "%nExamples:",
            "  pitelier import ../levels/cave.tmx",
            "  pitelier import hero.json",
            "  pitelier import tiles.png --grid 16x16 --spacing 1"
        })
public final class ImportCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "A .tmx, .tmj or .json file, or a PNG, JPEG or GIF.")
    private String file = "";

    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Option(names = "--grid", paramLabel = "WxH", description = "Cut the image into frames of this size.")
    private @Nullable String cell;

    @Option(names = "--margin", paramLabel = "PIXELS", description = "The border around the whole grid.")
    private int margin;

    @Option(names = "--spacing", paramLabel = "PIXELS", description = "The gap between its cells.")
    private int spacing;

    @Override
    public Outcome run(Terminal terminal) {
        FolderFiles files = project.open(terminal);
        ForeignFile source = ForeignFile.on(
                files,
                file.startsWith(ResPath.SCHEME)
                        ? files.locate(ResPath.of(file))
                        : FileNames.resolve(terminal.folder(), file));
        terminal.progress("Importing " + file);
        Imported imported = Transaction.run(files, staged -> Importer.importFile(staged, source, grid()));
        imported.notes().forEach(note -> terminal.result(terminal.styled(Terminal.Style.YELLOW, "note: ") + note));
        terminal.result(
                (imported.isUpdate() ? "Updated " : "Made ") + imported.scene().path() + ", with "
                        + DiagnosticPrinter.count(imported.files().size() - 1, "other file") + ".");
        return Outcome.ok(new TreeMap<>(Map.of(
                "scene",
                imported.scene(),
                "updated",
                imported.isUpdate(),
                "files",
                imported.files(),
                "warnings",
                imported.notes())));
    }

    private @Nullable Grid grid() {
        if (cell == null && margin == 0 && spacing == 0) return null;
        Matcher size = Pattern.compile("(\\d{1,5})(?:[xX×](\\d{1,5}))?").matcher(requireNonNullElse(cell, ""));
        if (!size.matches()) throw new CommandFailure("Give the size of one cell, as in --grid 16x16.");
        return new Grid(
                Integer.parseInt(size.group(1)),
                Integer.parseInt(requireNonNullElse(size.group(2), size.group(1))),
                margin,
                spacing);
    }
}
