package dev.pitelier.assets.scripts;

/**
 * A name that an import at the top of a script sets. {@code from ..a import B as C} is {@code C}, 2 and {@code a.B}.
 *
 * @param name {@code *} for a star import, whose target is the module
 * @param level how many dots lead the module
 */
public record ImportedName(String name, int level, String target) {}
