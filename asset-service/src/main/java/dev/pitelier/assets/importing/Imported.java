package dev.pitelier.assets.importing;

import dev.pitelier.assets.project.ResPath;
import java.util.List;

/**
 * What an import gave.
 *
 * @param scene the scene that shows it; for an atlas in Pite's older spelling, the new atlas
 * @param files all that belongs to it, whether or not it changed
 * @param notes a sentence for each thing that was not carried over as it was
 */
public record Imported(ResPath scene, boolean isUpdate, List<ResPath> files, List<String> notes) {}
