package dev.pitelier.engine.scripting;

import java.util.Arrays;

/** The scripts in the tree that define one hook, in the order in which they came. */
final class HookList {
    final int hook;
    final int bit;

    private Script[] scripts = new Script[16];
    private int size;
    private int tidyAt = scripts.length;
    private boolean visiting;

    HookList(int hook) {
        this.hook = hook;
        bit = 1 << hook;
    }

    void add(Script script) {
        if ((script.listed & bit) != 0 || script.type.function(hook) == null) {
            return;
        }
        if (size >= tidyAt && !visiting) {
            tidy();
        }
        if (size == scripts.length) {
            scripts = Arrays.copyOf(scripts, size * 2);
        }
        script.listed |= bit;
        scripts[size++] = script;
    }

    /** Starts a visit, during which nothing moves, and gives the number of places to visit. */
    int open() {
        visiting = true;
        return size;
    }

    Script get(int index) {
        return scripts[index];
    }

    /** Ends a visit. If it met a script that {@link #hasLeft}, the gaps are closed. */
    void close(boolean metGap) {
        visiting = false;
        if (metGap) {
            tidy();
        }
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            scripts[i].listed &= ~bit;
        }
        Arrays.fill(scripts, 0, size, null);
        size = 0;
    }

    static boolean hasLeft(Script script) {
        return script.removed || script.node == null || !script.node.isInTree();
    }

    private void tidy() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (hasLeft(scripts[i])) {
                scripts[i].listed &= ~bit;
            } else {
                scripts[kept++] = scripts[i];
            }
        }
        Arrays.fill(scripts, kept, size, null);
        size = kept;
        tidyAt = Math.max(16, kept * 2);
    }
}
