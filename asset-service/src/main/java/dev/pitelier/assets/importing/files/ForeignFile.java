package dev.pitelier.assets.importing.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file to import, or one that it names. */
public sealed interface ForeignFile {
    /** Its name, for messages and for its extension. */
    ResPath name();

    /** What an imported file records of it, so that the next import finds that file. */
    String mark();

    /** @throws ProblemException if it is missing or too large */
    byte[] read();

    /** The file that this one names by a path from its own folder. */
    ForeignFile sibling(String written);

    static ForeignFile on(FolderFiles project, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Optional<ResPath> inside =
                new Findings().optional(() -> project.pathOf(absolute)).filter(ProjectFiles::isContent);
        return new OnDisk(project, absolute, inside.orElse(null));
    }

    /** Its place in the project, if it has one. */
    Optional<ResPath> place();

    /** A file of the project. It can name no file outside it. */
    record InProject(ProjectFiles files, ResPath name) implements ForeignFile {
        @Override
        public String mark() {
            return name.toString();
        }

        @Override
        public byte[] read() {
            return files.read(name);
        }

        /** Files that were uploaded together have often lost their folders, so one that is not at its path is sought by name. */
        @Override
        public ForeignFile sibling(String written) {
            String path = written.replace('\\', '/');
            String last = Normalizer.normalize(path.substring(path.lastIndexOf('/') + 1), Normalizer.Form.NFC);
            return new InProject(
                    files,
                    new Findings()
                            .optional(() -> name.resolve(path))
                            .filter(files::exists)
                            .or(() -> files.list().stream()
                                    .filter(file -> file.name().equalsIgnoreCase(last))
                                    .min(Comparator.comparing(
                                            file -> !file.folder().equals(name.folder()))))
                            .orElseThrow(() -> missing(name, written)));
        }

        @Override
        public Optional<ResPath> place() {
            return Optional.of(name);
        }
    }

    /** A file that the user named on the command line, or one that it leads to. */
    record OnDisk(FolderFiles project, Path file, @Nullable ResPath inside) implements ForeignFile {
        @Override
        public ResPath name() {
            return inside != null ? inside : new ResPath(FileNames.name(file));
        }

        @Override
        public String mark() {
            return inside != null
                    ? inside.toString()
                    : FileNames.name(requireNonNull(file.getParent())) + "/" + name().name();
        }

        @Override
        public byte[] read() {
            if (!Files.isRegularFile(file)) throw ProjectFiles.missing(name());
            try {
                Limits.checkSize(name(), Files.size(file));
                return Files.readAllBytes(file);
            } catch (IOException e) {
                throw ProblemException.io("read", file.toString(), e);
            }
        }

        @Override
        public ForeignFile sibling(String written) {
            String path = written.replace('\\', '/').replace('\0', '?');
            Path folder = requireNonNull(file.getParent());
            return Stream.of(
                            path,
                            Normalizer.normalize(path, Normalizer.Form.NFC),
                            Normalizer.normalize(path, Normalizer.Form.NFD),
                            path.substring(path.lastIndexOf('/') + 1))
                    .flatMap(spelling -> inAnyCase(FileNames.resolve(folder, spelling)).stream())
                    .findFirst()
                    .map(found -> on(project, found))
                    .orElseThrow(() -> missing(name(), written));
        }

        /** A map made on Windows may spell a name in another letter case. */
        private static Optional<Path> inAnyCase(Path file) {
            if (Files.isRegularFile(file)) return Optional.of(file);
            try (Stream<Path> entries = Files.list(requireNonNullElse(file.getParent(), file))) {
                return entries.filter(entry -> FileNames.name(entry).equalsIgnoreCase(FileNames.name(file))
                                && Files.isRegularFile(entry))
                        .findFirst();
            } catch (IOException noFolder) {
                return Optional.empty();
            }
        }

        @Override
        public Optional<ResPath> place() {
            return Optional.ofNullable(inside);
        }
    }

    private static ProblemException missing(ResPath from, String written) {
        return new ProblemException(
                Diagnostic.Kind.ASSET,
                from.location(),
                "this file needs \"" + written + "\", which is missing",
                "Put that file beside it, and import again.");
    }
}
