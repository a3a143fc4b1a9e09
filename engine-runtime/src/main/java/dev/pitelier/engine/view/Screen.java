package dev.pitelier.engine.view;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;

/** How the project's window size is fitted into the real window, as a resource. Sizes are in the project's pixels. */
public final class Screen {
    public static final Property BACKGROUND = Property.color("display.background", 0x4b4b59ff)
            .since(ApiLevel.ONE)
            .describedAs("The colour behind everything.");
    public static final Property STRETCH = Property.choice("display.stretch", "expand", "keep", "integer", "none")
            .since(ApiLevel.ONE)
            .describedAs("How the game fits a window of another shape: expand shows more, keep adds bars, integer also"
                    + " scales only by whole numbers, and none does not scale.");
    public static final Property FILTER = Property.choice("display.filter", "nearest", "smooth")
            .since(ApiLevel.ONE)
            .describedAs("How pictures are scaled, unless a node says otherwise.");

    /** A fit of 2.9999999 is three. */
    private static final double ROUNDING = 1e-6;

    private final Content content;
    private final Input input;
    private String stretch = "";
    private int background;
    private boolean smooth;

    Screen(App app) {
        content = app.get(Content.class);
        input = app.get(Input.class);
        readSettings();
        content.onPatch(patch -> readSettings());
    }

    /** Window pixels to each of the project's. */
    public double scale() {
        if (stretch.equals("none")) {
            return 1;
        }
        Settings settings = content.settings();
        double fit = Math.min(
                Math.max(1, input.windowWidth()) / settings.windowWidth(),
                Math.max(1, input.windowHeight()) / settings.windowHeight());
        double whole = Math.floor(fit * input.pixelRatio() + ROUNDING);
        return stretch.equals("integer") && whole >= 1 ? whole / input.pixelRatio() : fit;
    }

    /** Device pixels to each of the project's, on a surface that may not be the window's size, as in a replay. */
    public double scaleOn(int surfaceWidth, int surfaceHeight) {
        double ratio = input.pixelRatio();
        boolean isWindow = Math.abs(surfaceWidth - input.windowWidth() * ratio) <= 1
                && Math.abs(surfaceHeight - input.windowHeight() * ratio) <= 1;
        return scale()
                * (isWindow
                        ? ratio
                        : Math.min(surfaceWidth / input.windowWidth(), surfaceHeight / input.windowHeight()));
    }

    /** Whether the spare part of the window is black instead of showing more. */
    public boolean hasBars() {
        return stretch.equals("keep") || stretch.equals("integer");
    }

    /** The width that the player sees. */
    public double width() {
        return hasBars() ? content.settings().windowWidth() : input.windowWidth() / scale();
    }

    public double height() {
        return hasBars() ? content.settings().windowHeight() : input.windowHeight() / scale();
    }

    public boolean isSmooth() {
        return smooth;
    }

    int background() {
        return background;
    }

    private void readSettings() {
        Settings settings = content.settings();
        stretch = ((Value.Text) settings.option(STRETCH)).value();
        background = ((Value.Color) settings.option(BACKGROUND)).rgba();
        smooth = ((Value.Text) settings.option(FILTER)).value().equals("smooth");
    }
}
