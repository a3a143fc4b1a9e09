package dev.pitelier.assets.merge;

import java.util.List;

/**
 * The outcome of a merge.
 *
 * @param text a whole, readable file. It has our side of every conflict that is still open
 * @param conflicts those for which no choice was given
 */
public record Merged(String text, List<Conflict> conflicts) {}
