package dev.pitelier.ide.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;

/** A text cut into lines that keep their ends, for comparing and merging line by line. */
public final class Lines extends Sequence {
    private static final SequenceComparator<Lines> EXACT = new SequenceComparator<>() {
        @Override
        public boolean equals(Lines a, int i, Lines b, int j) {
            return a.lines.get(i).equals(b.lines.get(j));
        }

        @Override
        public int hash(Lines text, int i) {
            return text.lines.get(i).hashCode();
        }
    };

    private final List<String> lines = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();

    private Lines(String text) {
        this(text, start -> text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start) + 1);
    }

    private Lines(String text, IntUnaryOperator endOfPiece) {
        int start = 0;
        while (start < text.length()) {
            int end = endOfPiece.applyAsInt(start);
            starts.add(start);
            lines.add(text.substring(start, end));
            start = end;
        }
        starts.add(start);
    }

    @Override
    public int size() {
        return lines.size();
    }

    /** Splices of whole lines that turn one text into another. */
    static List<Splice> diff(String before, String after) {
        return diff(new Lines(before), new Lines(after), after);
    }

    /** The same with words for lines: runs of ASCII letters and digits, and every other character by itself. */
    static List<Splice> diffWords(String before, String after) {
        return diff(words(before), words(after), after);
    }

    private static Lines words(String text) {
        return new Lines(text, start -> {
            int end = start;
            while (end < text.length() && text.charAt(end) < 128 && Character.isLetterOrDigit(text.charAt(end))) {
                end++;
            }
            return end > start ? end : text.offsetByCodePoints(start, 1);
        });
    }

    private static List<Splice> diff(Lines a, Lines b, String after) {
        var splices = new ArrayList<Splice>();
        for (Edit edit : new HistogramDiff().diff(EXACT, a, b)) {
            String insert = after.substring(b.starts.get(edit.getBeginB()), b.starts.get(edit.getEndB()));
            splices.add(new Splice(a.starts.get(edit.getBeginA()), a.starts.get(edit.getEndA()), insert));
        }
        return splices;
    }

    /**
     * Joins two sets of changes to one base, or gives nothing when both changed the same line. Unlike Git, changes to
     * neighbouring lines merge: in a scene, those are two different properties.
     */
    public static Optional<String> merge(String base, String ours, String theirs) {
        if (base.equals(ours) || ours.equals(theirs)) {
            return Optional.of(theirs);
        }
        var both = new LinkedHashSet<>(diff(base, ours));
        both.addAll(diff(base, theirs));
        List<Splice> ordered = both.stream()
                .sorted(Comparator.comparingInt(Splice::from).thenComparingInt(Splice::to))
                .toList();
        for (int i = 1; i < ordered.size(); i++) {
            Splice earlier = ordered.get(i - 1);
            boolean wouldJoinLines =
                    !earlier.insert().isEmpty() && !earlier.insert().endsWith("\n");
            if (ordered.get(i).from() < earlier.to() || wouldJoinLines) {
                return Optional.empty();
            }
        }
        return Optional.of(Splice.apply(base, ordered));
    }
}
