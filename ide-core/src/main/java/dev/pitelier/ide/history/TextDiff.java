package dev.pitelier.ide.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.text.EditorText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** The difference between two versions of a text file, for people to read. */
final class TextDiff {
    private TextDiff() {}

    /** Git's unified hunks: each line starts with {@code @}, {@code +}, {@code -} or a space. Empty for a binary file. */
    public static List<String> unified(byte[] before, byte[] after) {
        Optional<RawText> old = lines(before);
        Optional<RawText> now = lines(after);
        if (old.isEmpty() || now.isEmpty()) {
            return List.of();
        }
        var out = new ByteArrayOutputStream();
        try (var formatter = new DiffFormatter(out)) {
            formatter.format(
                    new HistogramDiff().diff(RawTextComparator.DEFAULT, old.get(), now.get()), old.get(), now.get());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8)
                .lines()
                .filter(line -> !line.startsWith("\\"))
                .toList();
    }

    private static Optional<RawText> lines(byte[] bytes) {
        return EditorText.decode(bytes)
                .map(text -> new RawText(EditorText.shown(text).getBytes(UTF_8)));
    }
}
