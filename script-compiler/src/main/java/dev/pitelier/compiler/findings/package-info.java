/** What a script asks for that this Python lacks, and likely slips, found without running it. Each has its fix. */
@NullMarked
package dev.pitelier.compiler.findings;

import org.jspecify.annotations.NullMarked;
