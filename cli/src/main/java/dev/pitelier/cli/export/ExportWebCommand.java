package dev.pitelier.cli.export;

import dev.pitelier.assets.export.PackSizes;
import dev.pitelier.assets.export.WebExport;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.pack.Pack;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitelier export web}. */
@Command(
        name = "web",
        description = "Write index.html and its files, for any static host.",
        footer = {
            "%nExamples:",
            "  pitelier export web",
            "  pitelier export web --zip",
            "  pitelier export web --single-file --out to-send"
        })
final class ExportWebCommand extends ExportBase {
    @Option(names = "--single-file", description = "Write index.html alone. It also plays from a disk, with no server.")
    private boolean singleFile;

    @Override
    String platform() {
        return "web";
    }

    @Override
    Built build(Terminal terminal, ProjectFiles files) {
        terminal.progress("Building the game");
        Pack pack = PackBuilder.release(files);
        Map<String, Long> sizes = PackSizes.of(pack);
        String advice = sizes.entrySet().stream()
                        .map(size -> size.getKey() + " " + kilobytes(size.getValue()))
                        .collect(Collectors.joining(", ", "The game holds: ", "."))
                + (singleFile ? "" : "\nIt needs a web server. To play it straight from a disk, add --single-file.");
        return new Built(
                WebExport.site(pack, files, new BuiltWebPlayer(), singleFile),
                WebExport.PAGE,
                advice,
                Map.of("sizes", sizes));
    }
}
