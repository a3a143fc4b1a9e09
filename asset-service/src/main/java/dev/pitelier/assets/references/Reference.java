package dev.pitelier.assets.references;

import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import java.util.function.Supplier;

/**
 * One place where a file names another.
 *
 * @param expected the kind of file that belongs there; {@code OTHER} for any
 * @param location worked out only when asked for, since that may mean parsing the file again
 */
public record Reference(ResPath from, String written, FileKind expected, Supplier<Location> location) {}
