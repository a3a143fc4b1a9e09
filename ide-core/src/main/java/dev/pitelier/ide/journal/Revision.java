package dev.pitelier.ide.journal;

import dev.pitelier.ide.text.Splice;
import java.util.List;

/**
 * One change to a document as editors heard of it, kept for those that did not. Texts are as an editor shows them.
 *
 * @param from the document's version before it, and {@code to} after it
 * @param length of the text before it
 * @param before the {@link String#hashCode} of the text before it, and {@code after} of the text after it
 * @param client the tab that typed it, or empty if it was not typed
 */
public record Revision(
        String document, long from, long to, int length, int before, int after, String client, List<Splice> splices) {}
