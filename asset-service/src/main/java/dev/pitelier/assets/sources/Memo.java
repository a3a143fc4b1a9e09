package dev.pitelier.assets.sources;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What was made from each file, or why nothing could be, for as long as the file's stamp stays the same. */
public final class Memo<T> {
    /** @param value null if there are {@code problems} instead */
    record Kept<T>(String stamp, @Nullable T value, List<Diagnostic> problems) {}

    final Map<ResPath, Kept<T>> kept = new HashMap<>();
    boolean changed;

    /** @throws ProblemException as {@code maker} did, now or when it last ran */
    public T get(ResPath path, String stamp, Supplier<T> maker) {
        Kept<T> known = kept.get(path);
        if (known == null || !known.stamp().equals(stamp)) {
            try {
                known = new Kept<>(stamp, maker.get(), List.of());
            } catch (ProblemException problem) {
                // Trouble with the disk may pass while the file stays as it is.
                if (problem.getCause() instanceof IOException) throw problem;
                known = new Kept<>(stamp, null, problem.diagnostics());
            }
            kept.put(path, known);
            changed = true;
        }
        T value = known.value();
        if (value == null) throw new ProblemException(known.problems());
        return value;
    }

    /** Learns what another knows. */
    public void putAll(Memo<T> other) {
        kept.putAll(other.kept);
    }

    /** Forgets the files that are gone. */
    public void retain(Set<ResPath> paths) {
        changed |= kept.keySet().retainAll(paths);
    }
}
