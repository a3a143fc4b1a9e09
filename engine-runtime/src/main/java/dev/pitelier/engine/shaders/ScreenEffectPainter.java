package dev.pitelier.engine.shaders;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.tree.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the screen, and draws the copy back through a shader. */
final class ScreenEffectPainter implements Painter {
    private final Node node;
    private final Shaders shaders;
    private final int texture;
    private @Nullable Shader shader;
    private @Nullable Picture copy;

    ScreenEffectPainter(Node node, Shaders shaders, int texture) {
        this.node = node;
        this.shaders = shaders;
        this.texture = texture;
    }

    @Override
    public boolean measure(Bounds out) {
        shader = shaders.shaderFor(node, node.text(ScreenEffects.SHADER));
        out.setEverywhere();
        return shader != null;
    }

    @Override
    public void paint(Canvas canvas) {
        int width = canvas.graphics().width();
        int height = canvas.graphics().height();
        if (copy == null || copy.width() != width || copy.height() != height) {
            copy = new Picture(texture, width, height, 0, 0, width, height);
        }
        canvas.flush();
        canvas.graphics().copyScreen(texture);
        canvas.transform().set(1, 0, 0, 1, 0, 0);
        canvas.setSmooth(false);
        Objects.requireNonNull(shader).begin(canvas, node, copy, true);
        canvas.picture(copy, 0, 0, width, height, 0, 0, width, height, Canvas.WHITE, Canvas.FLIP_V);
        shader.end(canvas);
    }

    @Override
    public Pass pass() {
        return Pass.EFFECTS;
    }
}
