package dev.pitelier.vm.error;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hint after an uncaught error's message: a near name, a forgotten {@code self}, a forgotten import. */
public final class Suggestions {
    /** An edit costs this much, and a change of letter case only 1. */
    private static final int EDIT = 2;

    private static final int MAX_NAME = 40;
    private static final List<String> COMMON_MODULES =
            List.of("math", "random", "time", "json", "re", "sys", "itertools", "collections", "pite");

    private Suggestions() {}

    static String hint(Vm vm, PyException exception) {
        if (exception.detail("hint", Py.NONE) instanceof PyStr hint) {
            return ". " + hint.value();
        }
        if (!(exception.detail("member", exception.detail("name", Py.NONE)) instanceof PyStr wrong)) {
            return "";
        }
        List<String> candidates = new ArrayList<>();
        PyTraceback at = exception.traceback;
        if (exception.type().isSubtypeOf(Errors.NAME_ERROR) && at != null) {
            if (COMMON_MODULES.contains(wrong.value())) {
                return ". Did you forget to import '" + wrong + "'?";
            }
            while (at.inner != null) {
                at = at.inner;
            }
            candidates.addAll(at.routine.code.localNames());
            candidates.addAll(at.routine.globals.stringKeys());
            candidates.addAll(vm.modules.builtins().stringKeys());
        } else if (exception.detail("obj", Py.NONE) != Py.NONE) {
            candidates = Attributes.names(exception.detail("obj", Py.NONE));
        }
        String nearest = nearest(wrong.value(), candidates);
        return nearest == null ? "" : ". Did you mean: '" + nearest + "'?";
    }

    /** The candidate that is closest to a misspelt name, or null if none is within about a third of its length. */
    public static @Nullable String nearest(String wrong, Collection<String> candidates) {
        String best = null;
        int bestDistance = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            if (!candidate.equals(wrong)
                    && !candidate.startsWith(".")
                    && candidate.length() <= MAX_NAME
                    && wrong.length() <= MAX_NAME) {
                int distance = distance(wrong, candidate);
                if (distance < bestDistance && distance <= (wrong.length() + candidate.length() + 3) * EDIT / 6) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j * EDIT;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0];
            row[0] += EDIT;
            for (int j = 0; j < b.length(); j++) {
                char x = a.charAt(i);
                char y = b.charAt(j);
                int replace = diagonal + (x == y ? 0 : (x ^ y) == ('a' ^ 'A') ? 1 : EDIT);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + EDIT);
            }
        }
        return row[b.length()];
    }
}
