package dev.pitelier.engine.pictures;

import dev.pitelier.engine.app.AssetPipeline;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.graphics.Shelves;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.ImageData;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives images their places. Small ones share sheets, so that sprites in any order share a draw call. */
final class Sheets implements AssetPipeline.Loader<Picture> {
    private static final int MIN_SIDE = 256;

    /** Every WebGL2 device takes a texture of this size. */
    private static final int MAX_SIDE = 2048;

    /** An image with a longer side gets a texture of its own. */
    private static final int MAX_SHARED = 512;

    private final Content content;
    private final @Nullable Graphics graphics;
    private final List<Shelves> sheets = new ArrayList<>();
    private final Map<String, Picture> places = new LinkedHashMap<>();
    private int textures;

    Sheets(Content content, @Nullable Graphics graphics) {
        this.content = content;
        this.graphics = graphics;
    }

    int newTexture() {
        return textures++;
    }

    /** Makes the textures again after the device lost them, so that every picture can go back to its place. */
    void recreate(Graphics device) {
        Set<Integer> made = new HashSet<>();
        for (Picture picture : places.values()) {
            if (made.add(picture.texture())) {
                device.createTexture(picture.texture(), picture.textureWidth(), picture.textureHeight());
            }
        }
        // A sheet whose images have all moved away is gone, so new images start a new one.
        sheets.clear();
    }

    @Override
    public @Nullable Picture load(AssetPipeline.Handle<Picture> asset) {
        ImageData image = content.pack().images().get(asset.path());
        if (image == null) {
            asset.fail("There is no image " + asset.path() + ".");
            return null;
        }
        Picture picture = places.get(asset.path());
        if (picture == null || picture.width() != image.width() || picture.height() != image.height()) {
            picture = place(image.width(), image.height());
            places.put(asset.path(), picture);
        }
        if (graphics != null) {
            graphics.writePng(
                    picture.texture(), picture.x(), picture.y(), image.png().array());
        }
        return picture;
    }

    @Override
    public void release(Picture picture) {
        if (graphics != null && !isShared(picture.width(), picture.height())) {
            graphics.deleteTexture(picture.texture());
        }
    }

    private Picture place(int width, int height) {
        if (!isShared(width, height)) {
            return new Picture(create(width, height), width, height, 0, 0, width, height);
        }
        for (Shelves sheet : sheets) {
            Picture picture = sheet.place(width, height);
            if (picture != null) {
                return picture;
            }
        }
        int side = Math.max(sideForThePack(), Math.max(width, height));
        Shelves sheet = new Shelves(create(side, side), side, 1);
        sheets.add(sheet);
        return Objects.requireNonNull(sheet.place(width, height));
    }

    /** Twice the area of the small images, so that a small game does not take 16 MB of a phone's memory. */
    private int sideForThePack() {
        double area = 0;
        for (ImageData image : content.pack().images().values()) {
            area += isShared(image.width(), image.height()) ? image.width() * image.height() : 0;
        }
        int side = MIN_SIDE;
        while (side < MAX_SIDE && side * side < 2 * area) {
            side *= 2;
        }
        return side;
    }

    private int create(int width, int height) {
        int texture = newTexture();
        if (graphics != null) {
            graphics.createTexture(texture, width, height);
        }
        return texture;
    }

    private static boolean isShared(int width, int height) {
        return width <= MAX_SHARED && height <= MAX_SHARED;
    }
}
