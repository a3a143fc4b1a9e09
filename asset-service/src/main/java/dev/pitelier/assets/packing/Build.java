package dev.pitelier.assets.packing;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Pack;
import java.util.List;
import java.util.Set;

/**
 * A preview's pack.
 *
 * @param problems why files were left out or kept as they were. {@code check} finds more
 * @param outdated the broken files whose last good version is in the pack instead
 */
public record Build(Pack pack, List<Diagnostic> problems, Set<ResPath> outdated) {}
