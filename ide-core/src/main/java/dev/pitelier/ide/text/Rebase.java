package dev.pitelier.ide.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Moves one person's changes past another's to the same text. Nothing that either inserted is deleted by the other.
 * Browsers foresee its results with {@code ts/live/splices.ts}, so the two must agree.
 */
public final class Rebase {
    private Rebase() {}

    /** {@code mine} for the text that {@code theirs} has been applied to. At one place, their insertion comes first. */
    public static List<Splice> over(List<Splice> mine, List<Splice> theirs) {
        var moved = new ArrayList<Splice>();
        int next = 0;
        int shift = 0;
        // Their splices before next have been inserted. They deleted all from the last one's start up to here.
        int deletedTo = 0;
        for (Splice change : mine) {
            int position = change.from();
            String insert = change.insert();
            do {
                while (next < theirs.size() && theirs.get(next).from() <= position) {
                    Splice other = theirs.get(next++);
                    shift += other.insert().length() - (other.to() - other.from());
                    deletedTo = other.to();
                }
                int from = Math.max(position, deletedTo);
                int to = Math.max(
                        from,
                        Math.min(
                                change.to(),
                                next < theirs.size() ? theirs.get(next).from() : change.to()));
                if (to > from || !insert.isEmpty()) {
                    moved.add(new Splice(from + shift, to + shift, insert));
                }
                insert = "";
                position = to;
            } while (position < change.to());
        }
        return moved;
    }
}
