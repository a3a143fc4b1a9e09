package dev.pitelier.assets.importing.sheets;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A picture, or a sheet cut by a grid, with a scene that shows it. */
public final class ImageImport {
    /** More cells than this mean a slip in the grid's size. */
    public static final int MOST_CELLS = 65_536;

    private ImageImport() {}

    public static void picture(Target target) {
        writeScene(
                target,
                "Sprite2D",
                Map.of("texture", TomlValue.of(target.image(target.source()).toString())),
                Set.of());
    }

    /** Frames are numbered along the rows, and each row is an animation. */
    public static void grid(Target target, Grid grid) {
        ResPath path = target.image(target.source());
        BufferedImage image = Rasters.decode(path, target.files().read(path));
        int columns = grid.columns(image.getWidth());
        int rows = grid.rows(image.getHeight());
        if (columns * rows > MOST_CELLS) throw refusal(path, "this grid makes more than the limit of 65,536 frames");
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
        Map<String, AtlasData.Animation> animations = new LinkedHashMap<>();
        for (int row = 0; row < rows; row++) {
            List<String> names = new ArrayList<>();
            for (int column = 0; column < columns; column++) {
                if (isClear(image, grid.cell(column, row))) continue;
                names.add(Target.plainName(target.source().name().stem(), "frame") + "_" + (row * columns + column));
                frames.put(names.getLast(), grid.cell(column, row));
            }
            if (!names.isEmpty())
                animations.put("row_" + row, new AtlasData.Animation(names, AtlasFile.DEFAULT_FPS, true));
        }
        if (frames.isEmpty())
            throw refusal(
                    path,
                    "this grid finds no picture in a sheet of " + image.getWidth() + " by " + image.getHeight()
                            + " pixels");
        AtlasData.Frame last = grid.cell(columns - 1, rows - 1);
        int right = image.getWidth() - last.x() - last.width();
        int below = image.getHeight() - last.y() - last.height();
        if (Math.max(right, below) > grid.margin() + grid.spacing())
            target.note("The grid leaves " + right + " pixels on the right and " + below
                    + " at the bottom outside any frame.");
        if (frames.size() < columns * rows)
            target.note("Empty cells got no frame: " + (columns * rows - frames.size()) + ".");
        writeAnimated(
                target,
                target.writeAtlas(
                        target.source().mark(), path, image.getWidth(), image.getHeight(), frames, animations),
                animations.keySet());
    }

    private static boolean isClear(BufferedImage image, AtlasData.Frame cell) {
        return IntStream.of(image.getRGB(cell.x(), cell.y(), cell.width(), cell.height(), null, 0, cell.width()))
                .allMatch(pixel -> pixel >>> 24 == 0);
    }

    private static ProblemException refusal(ResPath path, String message) {
        return new ProblemException(
                Diagnostic.Kind.ASSET, path.location(), message, "Give the size of one cell, in pixels.");
    }

    static void writeAnimated(Target target, ResPath atlas, Set<String> animations) {
        String first = animations.stream()
                .filter("idle"::equalsIgnoreCase)
                .findFirst()
                .orElse(animations.iterator().next());
        writeScene(
                target,
                "AnimatedSprite2D",
                Map.of("atlas", TomlValue.of(atlas.toString()), "autoplay", TomlValue.of(first)),
                animations);
    }

    /** After the first import the scene is the author's. It is only mended where it would show the wrong thing. */
    private static void writeScene(Target target, String type, Map<String, TomlValue> props, Set<String> animations) {
        String name = target.source().name().stem();
        SceneNode sprite = SceneNode.of(Scene.idFor(name, Set.of()), type, name, null, props);
        target.writeToml(target.scene(), target.sceneOf(List.of(sprite)), old -> {
            Map<String, TomlValue> nodes =
                    Identity.items(List.of("node"), old.entries().get("node"));
            if (!(nodes.get(sprite.id()) instanceof TomlValue.Table node
                    && node.entries().get("props") instanceof TomlValue.Table had)) return old;
            TomlValue.Table mended = Target.overlay(
                    node.text("type").equals(type)
                            ? had
                            : had.with("texture", null).with("atlas", null).with("autoplay", null),
                    new TomlValue.Table(props));
            if (animations.contains(had.text("autoplay")))
                mended = mended.with("autoplay", had.entries().get("autoplay"));
            nodes.put(sprite.id(), node.with("type", TomlValue.of(type)).with("props", mended));
            return old.with("node", new TomlValue.Array(List.copyOf(nodes.values())));
        });
    }
}
