package dev.pitelier.cli.project;

import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the project that a command means. */
public final class Projects {
    private Projects() {}

    /** The project at or above {@code path}, after finishing any change to it that was cut short. */
    public static FolderFiles open(Terminal terminal, Path path) {
        FolderFiles files = FolderFiles.find(terminal.resolve(path));
        Transaction.recover(files);
        return files;
    }

    /** A file of the project, named by its {@code res://} path or as the shell would name it. */
    public static ResPath pathOf(Terminal terminal, FolderFiles files, String argument) {
        return argument.startsWith(ResPath.SCHEME)
                ? ResPath.of(argument)
                : files.pathOf(FileNames.resolve(terminal.folder(), argument));
    }

    /** As {@link #pathOf}, but empty for the project's own folder. */
    static Optional<ResPath> belowRoot(Terminal terminal, FolderFiles files, String argument) {
        boolean isRoot = argument.equals(ResPath.SCHEME)
                || (!argument.startsWith(ResPath.SCHEME)
                        && files.isRoot(FileNames.resolve(terminal.folder(), argument)));
        return isRoot ? Optional.empty() : Optional.of(pathOf(terminal, files, argument));
    }

    /** The project that holds a file which is named in either way. */
    public static FolderFiles around(Terminal terminal, String file) {
        return open(
                terminal,
                file.startsWith(ResPath.SCHEME) ? terminal.folder() : FileNames.resolve(terminal.folder(), file));
    }
}
