package dev.pitelier.cli.project;

import dev.pitelier.assets.creation.NewProject;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier new}. */
@Command(
        name = "new",
        description = "Make a project in a new folder.",
        footer = {"%nExamples:", "  pitelier new my-game", "  pitelier new gems --template gem-collector"})
public final class NewCommand implements Subcommand {
    @Parameters(paramLabel = "NAME", description = "The folder to make. The game takes its name.")
    private String name = "";

    @Option(
            names = "--template",
            paramLabel = "T",
            completionCandidates = TemplateIds.class,
            description = "One of: ${COMPLETION-CANDIDATES}. Default: an empty scene.")
    private String template = "";

    /** For help and completion. */
    static final class TemplateIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids().iterator();
        }
    }

    private static List<String> ids() {
        return Templates.all().stream().map(Template::id).toList();
    }

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        Path folder = FileNames.resolve(terminal.folder(), name).normalize();
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS))
            throw new CommandFailure("\"" + name + "\" already exists. Choose another name.");
        String title = FileNames.name(folder);
        SortedMap<ResPath, byte[]> files = template.isEmpty()
                ? NewProject.blank(title)
                : NewProject.files(
                        title,
                        Templates.find(template)
                                .orElseThrow(() -> new CommandFailure("there is no template \"" + template + "\". "
                                        + Suggestions.fix(
                                                template, ids(), "Use one of: " + String.join(", ", ids()) + ".")))
                                .files());
        var project = new FolderFiles(Files.createDirectories(folder));
        files.forEach(project::write);
        terminal.result("Made " + name + ".");
        terminal.remark("Go into that folder, and open it with: pitelier edit");
        return Outcome.ok(new TreeMap<>(Map.of(
                "name",
                title,
                "path",
                folder.toUri().getPath().replaceFirst("/$", ""),
                "template",
                template,
                "files",
                files.keySet())));
    }
}
