package dev.pitelier.engine.drawing;

import java.util.Arrays;

/**
 * The drawables on screen, back to front. It keeps last frame's order, so only what came into view or changed its place
 * is sorted and merged in. The merge sort is our own because the library's allocates.
 */
final class DrawList {
    private Drawable[] ordered = new Drawable[64];
    private Drawable[] spare = new Drawable[64];
    private Drawable[] fresh = new Drawable[64];
    private int size;
    private int freshCount;
    private int keptCount;
    private int frame;

    void begin() {
        frame++;
        keptCount = 0;
    }

    /** Says that a drawable is on screen. */
    void see(Drawable drawable) {
        if (drawable.seenInFrame == frame) {
            return;
        }
        drawable.seenInFrame = frame;
        if (drawable.inOrder) {
            keptCount++;
            return;
        }
        if (freshCount == fresh.length) {
            fresh = Arrays.copyOf(fresh, freshCount * 2);
        }
        fresh[freshCount++] = drawable;
    }

    /** Those that roam keep their places without being seen. */
    void finish(int roaming) {
        if (keptCount + roaming < size) {
            dropTheUnseen();
        }
        if (freshCount > 0) {
            mergeTheFresh();
        }
    }

    int size() {
        return size;
    }

    Drawable get(int index) {
        return ordered[index];
    }

    private void dropTheUnseen() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Drawable drawable = ordered[i];
            drawable.inOrder &= drawable.seenInFrame == frame || drawable.roams();
            if (drawable.inOrder) {
                ordered[kept++] = drawable;
            }
        }
        Arrays.fill(ordered, kept, size, null);
        size = kept;
    }

    private void mergeTheFresh() {
        int total = size + freshCount;
        if (ordered.length < total) {
            ordered = Arrays.copyOf(ordered, total * 2);
            spare = new Drawable[total * 2];
        }
        sortFresh(0, freshCount);
        // From the back, each newcomer finds its place by halving, so a few among many cost few comparisons.
        int end = size;
        for (int i = freshCount - 1; i >= 0; i--) {
            Drawable newcomer = fresh[i];
            int place = placeOf(newcomer, end);
            System.arraycopy(ordered, place, ordered, place + i + 1, end - place);
            ordered[place + i] = newcomer;
            newcomer.inOrder = true;
            end = place;
        }
        Arrays.fill(fresh, 0, freshCount, null);
        Arrays.fill(spare, 0, freshCount, null);
        size = total;
        freshCount = 0;
    }

    private int placeOf(Drawable newcomer, int end) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (DrawOrder.compare(ordered[middle], newcomer) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void sortFresh(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sortFresh(from, middle);
        sortFresh(middle, to);
        if (DrawOrder.compare(fresh[middle - 1], fresh[middle]) < 0) {
            return;
        }
        System.arraycopy(fresh, from, spare, from, middle - from);
        for (int left = from, right = middle, at = from; left < middle; at++) {
            fresh[at] = right < to && DrawOrder.compare(fresh[right], spare[left]) < 0 ? fresh[right++] : spare[left++];
        }
    }
}
