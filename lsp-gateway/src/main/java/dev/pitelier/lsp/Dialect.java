package dev.pitelier.lsp;

import java.util.Map;
import java.util.function.Predicate;

/**
 * The Python that projects are written in.
 *
 * @param stubs the source of each module that exists only as a stub, by module name
 * @param modules tells the top-level library modules that scripts can import
 */
public record Dialect(Map<String, String> stubs, Predicate<String> modules) {}
