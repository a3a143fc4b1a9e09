package dev.pitelier.ide.runs;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns a run into a game test: its replay, and a script that plays that. */
public final class RecordedTest {
    public static final String EXTENSION = ".replay";

    /** As many as a game test may play. */
    private static final int MAX_FRAMES = 216_000;

    private static final int MAX_NAME = 60;

    private RecordedTest() {}

    /** Adds both files as one step, and gives the script's path. The title may be any words. */
    public static ResPath save(EditorSession session, String title, byte[] replay) {
        String name = nameOf(title);
        String script = script(name, framesOf(replay));
        ResPath test = ResPath.of("tests/test_" + name + ".py");
        ResPath log = ResPath.of("tests/replays/" + name + EXTENSION);
        for (ResPath path : List.of(test, log)) {
            if (session.files().exists(path)) {
                throw Refusal.invalid(path.path() + " already exists. Choose another name.");
            }
        }
        session.add("Save a run as " + test.name(), Map.of(log, replay, test, script.getBytes(StandardCharsets.UTF_8)));
        return test;
    }

    /** Words as a part of a Python name. */
    private static String nameOf(String title) {
        String name = Normalizer.normalize(title, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{Nd}]+", "_")
                .replaceAll("^_?(test_)?|_$", "");
        if (name.isEmpty() || name.length() > MAX_NAME) {
            throw Refusal.invalid(
                    "Name the test with 1 to " + MAX_NAME + " letters or digits, such as: the door opens.");
        }
        return name;
    }

    private static int framesOf(byte[] replay) {
        try {
            int frames = ReplayFormat.read(replay).frames();
            if (frames > MAX_FRAMES) {
                throw Refusal.invalid("A test plays at most 216,000 frames. Record a shorter run.");
            }
            return frames;
        } catch (FormatException unreadable) {
            throw Refusal.invalid(String.valueOf(unreadable.getMessage()));
        }
    }

    private static String script(String name, int frames) {
        return String.format(Locale.ROOT, """
                import pite_test


                def test_%1$s() -> None:
                    \"""Plays %2$,d recorded frames, in which no script may fail.\"""
                    game = pite_test.replay("replays/%1$s%3$s", allow_errors=True)

                    assert game.errors == []
                    # Add what else must be true by now, such as: assert game.node("/hero").lives == 3
                """, name, frames, EXTENSION);
    }
}
