package dev.pitelier.engine.sprites;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.graphics.PictureQuad;
import dev.pitelier.engine.shaders.Shader;
import dev.pitelier.engine.shaders.Shaders;
import dev.pitelier.engine.tree.Node;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Draws one picture, centred on its node. A picture that is missing shows as a small magenta square. */
public final class SpritePainter implements Painter {
    /** Stands for a picture that was asked for and not found. */
    public static final Picture MISSING = new Picture(-1, 8, 8, 0, 0, 8, 8);

    private static final int MAGENTA = 0xff00ffff;

    private final Node node;
    private final SpriteLook look;
    private final Function<Node, @Nullable Picture> source;
    private final Shaders shaders;
    private final SpriteQuads quads;
    private @Nullable PictureQuad shifted;
    private Picture picture = MISSING;
    private @Nullable Shader shader;
    private double left;
    private double top;
    private int flips;

    /** The source gives the node's picture, {@link #MISSING}, or null when it is meant to have none. */
    public SpritePainter(
            Node node, SpriteLook look, Function<Node, @Nullable Picture> source, Shaders shaders, SpriteQuads quads) {
        this.node = node;
        this.look = look;
        this.source = source;
        this.shaders = shaders;
        this.quads = quads;
    }

    @Override
    public boolean measure(Bounds out) {
        Picture found = source.apply(node);
        if (found == null) {
            return false;
        }
        picture = found;
        shader = shaders.shaderFor(node, node.text(look.shader()));
        flips = (node.bool(look.flipH()) ? Canvas.FLIP_H : 0) | (node.bool(look.flipV()) ? Canvas.FLIP_V : 0);
        left = node.x(look.offset()) - picture.width() / 2.0;
        top = node.y(look.offset()) - picture.height() / 2.0;
        out.set(left, top, left + picture.width(), top + picture.height());
        return true;
    }

    @Override
    public @Nullable PictureQuad quad(boolean smooth) {
        if (shader != null || picture.texture() < 0) {
            return null;
        }
        if (node.x(look.offset()) == 0 && node.y(look.offset()) == 0) {
            return quads.centred(picture, flips, smooth);
        }
        shifted = shifted == null ? new PictureQuad() : shifted;
        shifted.set(picture, left, top, flips, smooth);
        return shifted;
    }

    @Override
    public void paint(Canvas canvas) {
        int width = picture.width();
        int height = picture.height();
        if (picture.texture() < 0) {
            canvas.rectangle(left, top, width, height, MAGENTA);
            return;
        }
        if (shader != null) {
            shader.begin(canvas, node, picture, false);
        }
        canvas.picture(picture, 0, 0, width, height, left, top, width, height, Canvas.WHITE, flips);
        if (shader != null) {
            shader.end(canvas);
        }
    }
}
