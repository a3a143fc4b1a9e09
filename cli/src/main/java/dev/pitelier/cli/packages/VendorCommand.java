package dev.pitelier.cli.packages;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.vendor.Installer;
import dev.pitelier.assets.vendor.PackageIndex;
import dev.pitelier.assets.vendor.Requirement;
import dev.pitelier.assets.vendor.Vendor;
import dev.pitelier.assets.vendor.Wheel;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier vendor}. */
@Command(
        name = "vendor",
        description = "Keep pure-Python packages in the project, pinned by SHA-256.",
        subcommands = {
            VendorCommand.Add.class,
            VendorCommand.Remove.class,
            VendorCommand.ListAll.class,
            VendorCommand.Verify.class
        })
public final class VendorCommand {
    private VendorCommand() {}

    @Command(
            name = "add",
            description = "Add a package and those that it requires.",
            footer = {
                "%nExamples:",
                "  pitelier vendor add ../tiny_noise-1.2-py3-none-any.whl",
                "  pitelier vendor add tiny-noise==1.2 --index https://packages.example/simple"
            })
    static final class Add implements Subcommand {
        @Parameters(
                paramLabel = "PACKAGE",
                description = "A .whl file, or a name with an optional version, as in name==1.2.")
        private String wanted = "";

        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Option(
                names = {"--index", "--index-url"},
                paramLabel = "URL",
                description = "A package index, as pip takes it, or a folder of wheels. Default: $$PITELIER_INDEX_URL.")
        private String index = requireNonNullElse(System.getenv("PITELIER_INDEX_URL"), "");

        @Option(names = "--partial", description = "Add it even if parts of it need what Pitelier's Python lacks.")
        private boolean partial;

        @Override
        public Outcome run(Terminal terminal) {
            FolderFiles files = project.open(terminal);
            PackageIndex named = index.isEmpty()
                    ? name -> List.of()
                    : index.matches("https?://.*")
                            ? PackageIndex.simple(index)
                            : PackageIndex.folder(FileNames.resolve(terminal.folder(), index));
            Requirement requirement;
            PackageIndex sources;
            if (wanted.endsWith(".whl")) {
                Path file = FileNames.resolve(terminal.folder(), wanted);
                Wheel wheel = Wheel.named(FileNames.name(file))
                        .orElseThrow(
                                () -> new CommandFailure(
                                        wanted
                                                + " is not named as a wheel is. Keep the name that it was built with, such as name-1.0-py3-none-any.whl."));
                requirement = new Requirement(wheel.name(), "", "");
                sources = name -> {
                    List<PackageIndex.Offer> beside = name.equals(wheel.name())
                            ? List.of(PackageIndex.file(file))
                            : PackageIndex.folder(requireNonNull(file.getParent()))
                                    .offers(name);
                    return beside.isEmpty() ? named.offers(name) : beside;
                };
            } else {
                if (index.isEmpty())
                    throw new CommandFailure(
                            "Pitelier calls no host that you have not named. Give the package index with --index or PITELIER_INDEX_URL, or name a .whl file.");
                requirement = Requirement.parse(wanted);
                sources = named;
            }
            terminal.progress("Fetching " + requirement);
            Installer.Result result =
                    Transaction.run(files, staged -> Installer.add(staged, requirement, sources, partial));
            result.lacks().forEach(lack -> terminal.remark("will not run: " + lack));
            result.added().forEach(wheel -> terminal.result("Added " + wheel.name() + " " + wheel.version() + "."));
            return Outcome.ok(new TreeMap<>(Map.of(
                    "added",
                    result.added().stream()
                            .map(wheel -> new TreeMap<>(
                                    Map.of("name", wheel.name(), "version", wheel.version(), "file", wheel.path())))
                            .toList(),
                    "diagnostics",
                    result.lacks().stream().map(DiagnosticPrinter::toJson).toList())));
        }
    }

    @Command(
            name = "remove",
            description = "Remove a package, and those that only it required.",
            footer = {"%nExample:", "  pitelier vendor remove tiny-noise"})
    static final class Remove implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "The package.")
        private String name = "";

        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Override
        public Outcome run(Terminal terminal) {
            List<String> removed = Transaction.run(project.open(terminal), staged -> Installer.remove(staged, name));
            removed.forEach(each -> terminal.result("Removed " + each + "."));
            return Outcome.ok(Map.of("removed", removed));
        }
    }

    @Command(name = "list", description = "List the pinned packages.")
    static final class ListAll implements Subcommand {
        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Override
        public Outcome run(Terminal terminal) {
            Map<String, ProjectSettings.Vendored> pins =
                    readable(project.open(terminal)).vendor();
            pins.forEach((name, pin) ->
                    terminal.result(name + " " + pin.version() + (pin.direct() ? "" : " (required by another)")));
            if (pins.isEmpty()) terminal.remark("The project has no packages.");
            return Outcome.ok(Map.of(
                    "packages",
                    pins.entrySet().stream()
                            .map(pin -> new TreeMap<>(Map.of(
                                    "name",
                                    pin.getKey(),
                                    "version",
                                    pin.getValue().version(),
                                    "sha256",
                                    pin.getValue().sha256(),
                                    "direct",
                                    pin.getValue().direct())))
                            .toList()));
        }
    }

    @Command(name = "verify", description = "Check every package against its pinned hash.")
    static final class Verify implements Subcommand {
        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Override
        public Outcome run(Terminal terminal) {
            FolderFiles files = project.open(terminal);
            ProjectSettings settings = readable(files);
            List<Diagnostic> faults = Vendor.verify(files, settings);
            faults.forEach(new DiagnosticPrinter(terminal, files)::print);
            Map<String, ?> data = new TreeMap<>(Map.of(
                    "packages",
                    settings.vendor().size(),
                    "diagnostics",
                    faults.stream().map(DiagnosticPrinter::toJson).toList()));
            if (!faults.isEmpty())
                return Outcome.failed(
                        DiagnosticPrinter.count(faults.size(), "package") + " could not be verified", data);
            terminal.result(
                    "Verified " + DiagnosticPrinter.count(settings.vendor().size(), "package") + ".");
            return Outcome.ok(data);
        }
    }

    /** Settings that cannot be read would look like a project with no packages. */
    private static ProjectSettings readable(FolderFiles files) {
        ProjectSettings settings = ProjectSettings.load(files);
        var findings = new Findings();
        findings.addAll(settings.problems());
        findings.throwErrors();
        return settings;
    }
}
