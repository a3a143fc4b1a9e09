package dev.pitelier.engine.lights;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.tree.Node;

/** Opens the light map before a layer's lights and applies it after them, and keeps the picture of a plain light. */
public final class LightMap {
    private static final int SIDE = 256;

    private final Picture falloff;
    private int generation = -1;
    private boolean open;

    LightMap(int texture) {
        falloff = new Picture(texture, SIDE, SIDE, 0, 0, SIDE, SIDE);
    }

    /** The half of an ambient light that comes before the lights, or after. Of two in a layer, the first counts. */
    Painter half(Node ambient, Painter.Pass pass) {
        return new Half(ambient, pass);
    }

    /** Whether an ambient light has darkened the layer that is being drawn. */
    public boolean isOpen() {
        return open;
    }

    Picture falloff(Graphics graphics) {
        if (generation != graphics.generation()) {
            generation = graphics.generation();
            byte[] coverage = new byte[SIDE * SIDE];
            for (int row = 0; row < SIDE; row++) {
                for (int column = 0; column < SIDE; column++) {
                    double x = (column + 0.5) * 2 / SIDE - 1;
                    double y = (row + 0.5) * 2 / SIDE - 1;
                    double near = Math.max(0, 1 - Math.sqrt(x * x + y * y));
                    coverage[row * SIDE + column] = (byte) (int) (near * near * (3 - 2 * near) * 255 + 0.5);
                }
            }
            graphics.createTexture(falloff.texture(), SIDE, SIDE);
            graphics.writeCoverage(falloff.texture(), 0, 0, SIDE, SIDE, coverage);
        }
        return falloff;
    }

    private final class Half implements Painter {
        private final Node node;
        private final Pass pass;

        Half(Node node, Pass pass) {
            this.node = node;
            this.pass = pass;
        }

        @Override
        public boolean measure(Bounds out) {
            out.setEverywhere();
            return true;
        }

        @Override
        public void paint(Canvas canvas) {
            canvas.flush();
            if (pass == Pass.DARKNESS && !open) {
                canvas.graphics().beginLights(node.color(Lights.AMBIENT_COLOR));
            } else if (pass == Pass.LIT && open) {
                canvas.graphics().endLights();
            }
            open = pass == Pass.DARKNESS;
        }

        @Override
        public Pass pass() {
            return pass;
        }
    }
}
