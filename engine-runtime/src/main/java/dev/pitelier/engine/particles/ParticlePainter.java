package dev.pitelier.engine.particles;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Colors;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import org.jspecify.annotations.Nullable;

/** Works out where an emitter's particles are by now, and draws them. */
final class ParticlePainter implements Painter {
    private final Emitter emitter;
    private final Node node;
    private final Pictures pictures;
    private final boolean previews;
    private final Affine undo = new Affine();
    private @Nullable Picture picture;

    /** A preview is for an editor, where time stands still: it shows the emitter in full flow. */
    ParticlePainter(Emitter emitter, Pictures pictures, boolean previews) {
        this.emitter = emitter;
        this.pictures = pictures;
        this.previews = previews;
        node = emitter.node;
    }

    @Override
    public boolean measure(Bounds out) {
        String texture = node.text(Particles.TEXTURE);
        String atlas = node.text(Particles.ATLAS);
        picture = !texture.isEmpty()
                ? pictures.imageFor(node, texture)
                : atlas.isEmpty() ? null : pictures.frameFor(node, atlas, node.text(Particles.FRAME));
        double life = emitter.lifetime();
        double fall = (Math.abs(node.x(Particles.GRAVITY)) + Math.abs(node.y(Particles.GRAVITY))) * life * life / 2;
        double smallest = Math.min(
                Math.abs(node.global().scaleX()), Math.abs(node.global().scaleY()));
        out.setCentered(node.x(Particles.EMISSION_SIZE), node.y(Particles.EMISSION_SIZE));
        out.grow(Math.max(node.number(Particles.START_SIZE), node.number(Particles.END_SIZE)) * Math.max(1, aspect()));
        if (!previews) {
            out.grow(Math.abs(node.number(Particles.SPEED)) * life + (smallest > 0 ? fall / Math.min(1, smallest) : 0));
        }
        if (emitter.hasStrays() && !node.bool(Particles.LOCAL)) {
            out.setEverywhere();
        }
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        if (previews) {
            emitter.preview();
        }
        Transform place = node.drawn();
        undo.set(place.a(), place.b(), place.c(), place.d(), place.x(), place.y());
        if (!node.bool(Particles.LOCAL) && undo.setInverse(undo)) {
            canvas.transform().setProduct(canvas.transform(), undo);
        }
        double damping = node.number(Particles.DAMPING) / 2;
        double fallX = node.x(Particles.GRAVITY) / 2;
        double fallY = node.y(Particles.GRAVITY) / 2;
        double startSize = node.number(Particles.START_SIZE) / 2;
        double growth = node.number(Particles.END_SIZE) / 2 - startSize;
        int startColor = node.color(Particles.START_COLOR);
        int endColor = node.color(Particles.END_COLOR);
        double aspect = aspect();
        double[] ring = emitter.ring;
        for (int left = emitter.count, at = emitter.first; left > 0; left--, at += Emitter.STRIDE) {
            at = at == ring.length ? 0 : at;
            double age = emitter.time - ring[at + Emitter.BORN];
            double part = age / ring[at + Emitter.LIFE];
            if (part < 1) {
                double travel = age * (1 - damping * part);
                double half = (startSize + growth * part) * ring[at + Emitter.SIZE];
                canvas.speck(
                        picture,
                        ring[at + Emitter.X] + ring[at + Emitter.VELOCITY_X] * travel + fallX * age * age,
                        ring[at + Emitter.Y] + ring[at + Emitter.VELOCITY_Y] * travel + fallY * age * age,
                        half,
                        half * aspect,
                        ring[at + Emitter.SPIN] * age,
                        Colors.mix(startColor, endColor, part));
            }
        }
    }

    private double aspect() {
        return picture == null ? 1 : (double) picture.height() / picture.width();
    }
}
