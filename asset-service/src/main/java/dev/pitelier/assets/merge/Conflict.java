package dev.pitelier.assets.merge;

/**
 * A choice between two values.
 *
 * @param key names it among the choices given to {@link Merger}; the same for the same three versions
 * @param label what it is about, such as {@code Player: position}
 * @param ours the value in words or as TOML, as is {@code theirs}
 */
public record Conflict(String key, String label, String ours, String theirs) {}
