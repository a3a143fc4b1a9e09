package dev.pitelier.engine.replay;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What a replay that is handed to someone else was recorded on.
 *
 * @param commit the last commit at the time, or empty
 * @param code the game as the run began, uncommitted edits included, without its pictures, sounds, fonts and tests
 */
public record Origin(String commit, Pack code) {
    private static final String TESTS = "res://tests/";

    public static Origin of(String commit, Pack game) {
        return new Origin(commit, combine(game, game.library(), Pack.builder().build()));
    }

    /** Whether a game has the same scripts, scenes, maps and settings. */
    public boolean fits(Pack game) {
        return Arrays.equals(comparable(code), comparable(game));
    }

    /** The recorded game, with the pictures, sounds and fonts of another. */
    public Pack with(Pack assets) {
        return combine(code, code.library(), assets);
    }

    /** The library follows from the scripts, but also holds what only tests import. */
    private static byte[] comparable(Pack game) {
        return PackFormat.write(combine(game, Map.of(), Pack.builder().build()));
    }

    private static Pack combine(Pack code, Map<String, Bytes> library, Pack assets) {
        return new Pack(
                code.settings(),
                code.inputMap(),
                code.plugins(),
                code.scenes(),
                withoutTests(code.modules()),
                library,
                assets.images(),
                assets.sounds(),
                assets.fonts(),
                code.atlases(),
                code.tileMaps(),
                withoutTests(code.files()),
                Set.of());
    }

    private static Map<String, Bytes> withoutTests(Map<String, Bytes> files) {
        Map<String, Bytes> kept = new LinkedHashMap<>(files);
        kept.keySet().removeIf(path -> path.startsWith(TESTS));
        return kept;
    }
}
