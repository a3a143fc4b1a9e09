package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.time.Clock;
import org.jspecify.annotations.Nullable;

/** Tells the player that the world is not being saved, across the top of the screen, whatever the scripts do. */
final class StorageNotice {
    private static final double SECONDS = 10;
    private static final int BACKGROUND = 0x8c1d2bf0;

    /** The size of the text, as a part of the surface's shorter side. */
    private static final double TEXT_SHARE = 0.032;

    private final Clock clock;
    private final Fonts fonts;
    private @Nullable TextLayout layout;
    private String message = "";
    private double secondsLeft;
    private int lastFrame;

    StorageNotice(App app) {
        clock = app.get(Clock.class);
        fonts = app.get(Fonts.class);
        app.get(Drawing.class).overlay(this::paint);
    }

    void show(String text) {
        message = text;
        secondsLeft = SECONDS;
    }

    private void paint(Canvas canvas) {
        // It counts only the time for which it was seen.
        secondsLeft -= lastFrame == clock.frame() ? 0 : clock.unscaledDelta();
        lastFrame = clock.frame();
        if (secondsLeft <= 0) {
            return;
        }
        double width = canvas.graphics().width();
        double size = Math.max(1, Math.min(width, canvas.graphics().height()) * TEXT_SHARE);
        TextLayout text =
                TextLayout.reusing(layout, fonts.defaultFont(), message, width / size - 2, TextLayout.CENTER, 1);
        layout = text;
        canvas.reset();
        canvas.rectangle(0, 0, width, (text.height() + 1) * size, BACKGROUND);
        fonts.draw(canvas, text, (width - text.width() * size) / 2, size / 2, size, Canvas.WHITE);
    }
}
