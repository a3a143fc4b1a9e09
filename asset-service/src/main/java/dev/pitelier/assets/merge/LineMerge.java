package dev.pitelier.assets.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;

/** Git's merge by lines. Line ends and the byte order mark are ours, and a difference in them is no change. */
final class LineMerge {
    private static final String MARK = "\uFEFF";

    private LineMerge() {}

    static Merged merge(String base, String ours, String theirs, Map<String, Side> made) {
        var choices = new Choices(made);
        boolean convert =
                ours.contains("\r\n") != theirs.contains("\r\n") || ours.contains("\r\n") != base.contains("\r\n");
        List<RawText> sides = Stream.of(base, ours, theirs)
                .map(text -> text.startsWith(MARK) ? text.substring(1) : text)
                .map(text -> new RawText((convert ? text.replace("\r\n", "\n") : text).getBytes(UTF_8)))
                .toList();
        var out = new StringBuilder();
        String ourLines = "";
        int line = 0;
        for (MergeChunk chunk :
                new MergeAlgorithm().merge(RawTextComparator.DEFAULT, sides.get(0), sides.get(1), sides.get(2))) {
            String lines = chunk.getBegin() < chunk.getEnd()
                    ? sides.get(chunk.getSequenceIndex()).getString(chunk.getBegin(), chunk.getEnd(), false)
                    : "";
            switch (chunk.getConflictState()) {
                case NO_CONFLICT -> out.append(lines);
                case FIRST_CONFLICTING_RANGE -> {
                    ourLines = lines;
                    line = chunk.getBegin() + 1;
                }
                case NEXT_CONFLICTING_RANGE ->
                    out.append(choices.decide(new Conflict(
                                    "line " + line + "/" + chunk.getBegin(), "Line " + line, ourLines, lines))
                            .pick(ourLines, lines));
                case BASE_CONFLICTING_RANGE -> {}
            }
        }
        String text = convert && ours.contains("\r\n") ? out.toString().replace("\n", "\r\n") : out.toString();
        return new Merged(ours.startsWith(MARK) ? MARK + text : text, choices.open());
    }
}
