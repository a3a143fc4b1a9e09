package dev.pitelier.engine.sprites;

import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.graphics.PictureQuad;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The quads of centred pictures. Thousands of sprites that share a few keep them in the processor's cache. */
public final class SpriteQuads {
    /** Added to the flips, to number a picture's quads. */
    private static final int SMOOTH = (Canvas.FLIP_H | Canvas.FLIP_V) + 1;

    private final Map<Picture, @Nullable PictureQuad[]> byPicture = new HashMap<>();

    PictureQuad centred(Picture picture, int flips, boolean smooth) {
        @Nullable PictureQuad[] ways = byPicture.computeIfAbsent(picture, unseen -> new PictureQuad[2 * SMOOTH]);
        int way = smooth ? SMOOTH + flips : flips;
        PictureQuad quad = ways[way];
        if (quad == null) {
            quad = new PictureQuad();
            quad.set(picture, -picture.width() / 2.0, -picture.height() / 2.0, flips, smooth);
            ways[way] = quad;
        }
        return quad;
    }
}
