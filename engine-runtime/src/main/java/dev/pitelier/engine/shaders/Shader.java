package dev.pitelier.engine.shaders;

import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** A game's shader on the device. Draw between {@link #begin} and {@link #end}. */
public final class Shader {
    final int number;
    final ShaderSource source;

    private final Clock clock;
    private final List<String> names = new ArrayList<>();

    Shader(int number, ShaderSource source, Clock clock) {
        this.number = number;
        this.source = source;
        this.clock = clock;
        for (Property uniform : source.uniforms()) {
            names.add(uniform.name().substring(ShaderSource.PREFIX.length()));
        }
    }

    /** Sets the node's uniforms, for drawing one picture. */
    public void begin(Canvas canvas, Node node, Picture picture, boolean upsideDown) {
        canvas.setShader(number);
        Graphics graphics = canvas.graphics();
        double inset = canvas.inset();
        double left = (picture.x() + inset) / picture.textureWidth();
        double right = (picture.x() + picture.width() - inset) / picture.textureWidth();
        double top = (picture.y() + inset) / picture.textureHeight();
        double bottom = (picture.y() + picture.height() - inset) / picture.textureHeight();
        graphics.setUniform(number, "pite_region", left, upsideDown ? bottom : top, right, upsideDown ? top : bottom);
        graphics.setUniform(number, "TEXEL_SIZE", 1.0 / picture.width(), 1.0 / picture.height(), 0, 0);
        graphics.setUniform(number, "TIME", clock.time(), 0, 0, 0);
        for (int i = 0; i < names.size(); i++) {
            send(graphics, names.get(i), valueOf(node, source.uniforms().get(i)));
        }
    }

    public void end(Canvas canvas) {
        canvas.setShader(Batch.PLAIN_SHADER);
    }

    /** What the node holds for a uniform, or else the shader's default. */
    static Value valueOf(Node node, Property uniform) {
        Value own = node.extras().get(uniform.name());
        Value typed = own == null ? null : uniform.type().coerce(own);
        return typed == null ? uniform.defaultValue() : typed;
    }

    private void send(Graphics graphics, String name, Value value) {
        if (value instanceof Value.Vec vector) {
            graphics.setUniform(number, name, vector.x(), vector.y(), 0, 0);
        } else if (value instanceof Value.Color color) {
            int rgba = color.rgba();
            graphics.setUniform(
                    number,
                    name,
                    (rgba >>> 24) / 255.0,
                    (rgba >> 16 & 0xff) / 255.0,
                    (rgba >> 8 & 0xff) / 255.0,
                    (rgba & 0xff) / 255.0);
        } else if (value instanceof Value.Real real) {
            graphics.setUniform(number, name, real.value(), 0, 0, 0);
        } else if (value instanceof Value.Int whole) {
            graphics.setUniform(number, name, (double) whole.value(), 0, 0, 0);
        } else if (value instanceof Value.Bool bool) {
            graphics.setUniform(number, name, bool.value() ? 1 : 0, 0, 0, 0);
        }
    }
}
