package dev.pitelier.ide.live;

import dev.pitelier.assets.project.ResPath;

/**
 * A text file at one moment.
 *
 * @param version the project's revision at which it last changed, or was loaded
 * @param text with the file's byte order mark and line ends
 * @param typed whether the last change was typing, which a running game gets only on request
 */
public record Document(DocumentId id, ResPath path, long version, String text, boolean typed) {}
