package dev.pitelier.engine.pictures;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.AssetPipeline;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds images and atlas frames by path, as a resource. A painter may keep a picture until it is next measured, which
 * happens whenever one could have changed.
 */
public final class Pictures {
    /** A browser decodes in the background, so this many pixels (128 MB) load before a sprite could miss them. */
    private static final double PRELOADED_PIXELS = 1 << 25;

    private final Content content;
    private final @Nullable Graphics graphics;
    private final Sheets sheets;
    private final AssetPipeline<Picture> images;
    private final AssetPipeline<Map<String, Picture>> atlases;
    private int generation;

    public Pictures(App app) {
        content = app.get(Content.class);
        graphics = app.find(Graphics.class);
        generation = graphics == null ? 0 : graphics.generation();
        sheets = new Sheets(content, graphics);
        // Whoever asks for a missing picture reports it, since only they know the node.
        images = new AssetPipeline<>(sheets, reason -> {});
        atlases = new AssetPipeline<>(this::cutFrames, reason -> {});
        content.onPatch(this::follow);
        preload(content.pack());
    }

    /** The image at a path, or null when the pack has none. */
    public @Nullable Picture image(String path) {
        return current(images.request(path));
    }

    /** A frame of an atlas, or null when either is missing. */
    public @Nullable Picture frame(String atlas, String frame) {
        Map<String, Picture> frames = current(atlases.request(atlas));
        return frames == null ? null : frames.get(frame);
    }

    /** As {@link #image}, but a miss is reported against the node. */
    public @Nullable Picture imageFor(Node node, String path) {
        Picture picture = image(path);
        if (picture == null) {
            node.warn("There is no image " + path + "."
                    + Spelling.suggestion(path, content.pack().images().keySet()));
        }
        return picture;
    }

    /** As {@link #frame}, but a miss is reported against the node. */
    public @Nullable Picture frameFor(Node node, String atlas, String frame) {
        Picture picture = frame(atlas, frame);
        AtlasData data = picture == null ? atlasFor(node, atlas) : null;
        if (data != null && imageFor(node, data.image()) != null) {
            node.warn(atlas + " has no frame \"" + frame + "\"."
                    + Spelling.suggestion(frame, data.frames().keySet()));
        }
        return picture;
    }

    /** An atlas's frames and animations. A miss is reported against the node. */
    public @Nullable AtlasData atlasFor(Node node, String path) {
        Map<String, AtlasData> all = content.pack().atlases();
        AtlasData atlas = all.get(path);
        if (atlas == null) {
            node.warn("There is no atlas " + path + "." + Spelling.suggestion(path, all.keySet()));
        }
        return atlas;
    }

    /** A texture number that nothing else uses. */
    public int newTexture() {
        return sheets.newTexture();
    }

    /** Loads everything again if the device lost its textures, and says whether it did. */
    public boolean restoreIfLost() {
        if (graphics == null || graphics.generation() == generation) {
            return false;
        }
        generation = graphics.generation();
        sheets.recreate(graphics);
        images.restoreAll();
        images.update();
        return true;
    }

    private void follow(Pack patch) {
        for (String path : patch.paths()) {
            images.invalidate(path);
            atlases.invalidate(path);
        }
        images.update();
        preload(patch);
        atlases.update();
    }

    /** Tallest first, which fills shelves well. */
    private void preload(Pack pack) {
        List<Map.Entry<String, ImageData>> entries =
                new ArrayList<>(pack.images().entrySet());
        entries.sort((a, b) -> b.getValue().height() - a.getValue().height());
        double room = PRELOADED_PIXELS;
        for (Map.Entry<String, ImageData> entry : entries) {
            double pixels = (double) entry.getValue().width() * entry.getValue().height();
            if (pixels <= room) {
                room -= pixels;
                images.request(entry.getKey());
            }
        }
    }

    private @Nullable Map<String, Picture> cutFrames(AssetPipeline.Handle<Map<String, Picture>> asset) {
        AtlasData atlas = content.pack().atlases().get(asset.path());
        if (atlas == null) {
            asset.fail("There is no atlas " + asset.path() + ".");
            return null;
        }
        asset.dependOn(atlas.image());
        Picture sheet = image(atlas.image());
        Map<String, Picture> frames = new HashMap<>();
        if (sheet != null) {
            atlas.frames().forEach((name, at) -> frames.put(name, sheet.part(at.x(), at.y(), at.width(), at.height())));
        }
        return frames;
    }

    private static <T> @Nullable T current(AssetPipeline.Handle<T> handle) {
        return handle.failure() == null ? handle.value() : null;
    }
}
