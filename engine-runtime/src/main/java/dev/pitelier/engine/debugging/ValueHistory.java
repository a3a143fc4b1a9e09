package dev.pitelier.engine.debugging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What objects held at each kept step. A step looks outward from its variables until it has read its share, and an
 * object that has not changed costs no more memory.
 */
final class ValueHistory {
    private static final int WORK_PER_STEP = 1200;
    private static final int WORK_PER_FRAME = 1_000_000;
    private static final int MAX_DISTANCE = 4;

    final ContentReader reader = new ContentReader();

    private final Map<Object, Contents> latest = new HashMap<>();

    boolean isFull() {
        return reader.work > WORK_PER_FRAME;
    }

    /** What an object held at a step, or null if that was not read. */
    @Nullable
    Contents at(Object subject, int index) {
        Contents contents = latest.get(subject);
        while (contents != null && contents.firstStep > index) {
            contents = contents.earlier;
        }
        return contents != null && contents.lastStep >= index ? contents : null;
    }

    void capture(Step step, int index, List<String> watched) {
        List<Contents> reached = new ArrayList<>();
        for (String path : watched) {
            reached.add(Objects.requireNonNull(follow(step, index, path, true)));
        }
        int limit = reader.work + WORK_PER_STEP;
        for (Step.Call call : step.calls) {
            reached.add(call.locals);
            if (at(call.routine.globals, index) == null) {
                reached.add(read(call.routine.globals, index));
            }
        }
        for (int distance = 0, done = 0; distance < MAX_DISTANCE; distance++) {
            for (int end = reached.size(); done < end; done++) {
                for (Object value : reached.get(done).values) {
                    if (reader.work > limit) {
                        return;
                    }
                    if (ContentReader.opens(value) && at(value, index) == null && ContentReader.isCheap(value)) {
                        reached.add(read(value, index));
                    }
                }
            }
        }
    }

    /**
     * The contents at the end of a path: empty if it leads nowhere, and null if they were not read.
     *
     * @param isNow whether the step is the present, so that what is missing can be read
     */
    @Nullable
    Contents follow(Step step, int index, String path, boolean isNow) {
        int end = path.indexOf('\n');
        int level = Integer.parseInt(path.substring(0, end));
        if (level >= step.calls.size()) {
            return new Contents();
        }
        Step.Call call = step.calls.get(level);
        Contents contents = new Contents();
        contents.add("globals", call.routine.globals);
        while (contents != null && end < path.length()) {
            int start = end + 1;
            end = path.indexOf('\n', start);
            end = end < 0 ? path.length() : end;
            String id = path.substring(start, end);
            if (start == path.indexOf('\n') + 1 && id.equals("locals")) {
                contents = call.locals;
                continue;
            }
            Object subject = entry(contents, id);
            if (subject == null || !ContentReader.opens(subject)) {
                return new Contents();
            }
            contents = isNow ? read(subject, index) : at(subject, index);
        }
        return contents;
    }

    private static @Nullable Object entry(Contents contents, String id) {
        for (int i = 0; i < contents.values.size(); i++) {
            if (contents.id(i).equals(id)) {
                return contents.values.get(i);
            }
        }
        return null;
    }

    private Contents read(Object subject, int index) {
        Contents last = latest.get(subject);
        if (last != null && last.lastStep == index) {
            return last;
        }
        Contents now = reader.read(subject);
        if (last != null && last.lastStep == index - 1 && last.isSameAs(now)) {
            last.lastStep = index;
            return last;
        }
        now.firstStep = index;
        now.lastStep = index;
        now.earlier = last;
        latest.put(subject, now);
        return now;
    }
}
