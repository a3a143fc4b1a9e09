package dev.pitelier.vm.object;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A stable merge sort that asks only {@code a < b} and survives any answers. Short runs use binary insertion. */
final class Sorting {
    private static final int SHORT_RUN = 64;

    private final Vm vm;
    private final Object[] keys;

    /** The keys as doubles, if all are numbers that doubles hold exactly. Comparing these is several times faster. */
    private final double @Nullable [] numbers;

    /** Indexes into the keys, which are what is moved. */
    private final int[] order;

    private final int[] spare;

    private Sorting(Vm vm, Object[] keys) {
        this.vm = vm;
        this.keys = keys;
        numbers = asNumbers(keys);
        order = new int[keys.length];
        spare = new int[keys.length / 2];
    }

    static void sort(Vm vm, Object[] items, Object key, boolean descending) {
        Object[] original = items.clone();
        Object[] keys = key == Py.NONE ? original : new Object[items.length];
        for (int i = 0; keys != original && i < keys.length; i++) {
            vm.charge(1);
            keys[i] = vm.call(key, items[i]);
        }
        // Reversing before and after keeps equal items in their first order.
        int last = items.length - 1;
        Sorting sorting = new Sorting(vm, keys);
        for (int i = 0; i <= last; i++) {
            sorting.order[i] = descending ? last - i : i;
        }
        sorting.sort(0, items.length);
        for (int i = 0; i <= last; i++) {
            items[descending ? last - i : i] = original[sorting.order[i]];
        }
    }

    private static double @Nullable [] asNumbers(Object[] keys) {
        double[] numbers = new double[keys.length];
        for (int i = 0; i < keys.length; i++) {
            if (!(keys[i] instanceof Number number) || number instanceof BigInteger) {
                return null;
            }
            numbers[i] = number.doubleValue();
        }
        return numbers;
    }

    private boolean less(int a, int b) {
        return numbers != null ? numbers[a] < numbers[b] : vm.less(keys[a], keys[b]);
    }

    private void sort(int start, int end) {
        vm.charge(end - start);
        if (end - start < SHORT_RUN) {
            insert(start, orderedUntil(start, end), end);
            return;
        }
        int middle = (start + end) >>> 1;
        sort(start, middle);
        sort(middle, end);
        if (less(order[middle], order[middle - 1])) {
            merge(start, middle, end);
        }
    }

    /** Finds how far the items are already in order, turning a strictly falling start around. */
    private int orderedUntil(int start, int end) {
        if (end - start < 2) {
            return end;
        }
        boolean falling = less(order[start + 1], order[start]);
        int until = start + 2;
        while (until < end && less(order[until], order[until - 1]) == falling) {
            until++;
        }
        for (int low = start, high = until - 1; falling && low < high; low++, high--) {
            int moved = order[low];
            order[low] = order[high];
            order[high] = moved;
        }
        return until;
    }

    private void insert(int start, int unsorted, int end) {
        for (int i = unsorted; i < end; i++) {
            int moved = order[i];
            int low = start;
            int high = i;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (less(moved, order[middle])) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            for (int k = i; k > low; k--) {
                order[k] = order[k - 1];
            }
            order[low] = moved;
        }
    }

    private void merge(int start, int middle, int end) {
        int count = middle - start;
        System.arraycopy(order, start, spare, 0, count);
        int left = 0;
        int right = middle;
        for (int to = start; left < count; to++) {
            order[to] = right < end && less(order[right], spare[left]) ? order[right++] : spare[left++];
        }
    }
}
