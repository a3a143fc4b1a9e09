package dev.pitelier.ide.search;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.text.EditorText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A search for plain text.
 *
 * @param wholeWord whether a match must not touch a letter, digit or underscore
 */
public record Search(String text, boolean matchCase, boolean wholeWord) {
    public static final int MAX_MATCHES = 500;
    private static final int EXCERPT_BEFORE = 40;
    private static final int EXCERPT_AFTER = 120;

    /**
     * One place.
     *
     * @param line counted from 1
     * @param column counted from 1, in UTF-16 units
     * @param excerpt the line, cut short around the match, which starts in it at {@code excerptStart}
     */
    public record Match(ResPath path, int line, int column, int length, String excerpt, int excerptStart) {}

    /** The first {@link #MAX_MATCHES} matches, by file and place. */
    public List<Match> in(Snapshot files) {
        if (text.isEmpty()) {
            return List.of();
        }
        String quoted = Pattern.quote(text);
        Pattern pattern = Pattern.compile(
                wholeWord ? "(?<!\\w)" + quoted + "(?!\\w)" : quoted,
                Pattern.UNICODE_CHARACTER_CLASS | (matchCase ? 0 : Pattern.CASE_INSENSITIVE));
        var matches = new ArrayList<Match>();
        for (ResPath path : files.list()) {
            if (matches.size() < MAX_MATCHES
                    && (path.kind().isText() || path.kind() == FileKind.OTHER)
                    && !path.equals(ResPath.ASSET_MANIFEST)) {
                files.editableText(path).ifPresent(content -> find(pattern, path, EditorText.shown(content), matches));
            }
        }
        return matches;
    }

    private static void find(Pattern pattern, ResPath path, String content, List<Match> matches) {
        int number = 0;
        for (String line : content.lines().toList()) {
            number++;
            for (Matcher match = pattern.matcher(line); matches.size() < MAX_MATCHES && match.find(); ) {
                int indent = line.length() - line.stripLeading().length();
                int from = Math.max(Math.min(indent, match.start()), match.start() - EXCERPT_BEFORE);
                String excerpt = line.substring(from, Math.min(line.length(), match.end() + EXCERPT_AFTER));
                matches.add(new Match(
                        path, number, match.start() + 1, match.end() - match.start(), excerpt, match.start() - from));
            }
        }
    }
}
