package dev.pitelier.engine.pack;

import java.util.List;
import java.util.Map;

/**
 * A {@code .ptatlas}.
 *
 * @param image the path of the sheet, which is among the pack's images
 */
public record AtlasData(String image, Map<String, Frame> frames, Map<String, Animation> animations) {
    /** A rectangle of the sheet, in pixels from its top-left corner. */
    public record Frame(int x, int y, int width, int height) {}

    /** Frames, by name, to show in turn. */
    public record Animation(List<String> frames, double fps, boolean loop) {}
}
