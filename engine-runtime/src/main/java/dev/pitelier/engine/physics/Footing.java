package dev.pitelier.engine.physics;

import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a character stands on, and what it met in its last move. */
final class Footing {
    private static final int NUMBERS_PER_HIT = 4;

    @Nullable
    Shape floor;

    boolean awaitsCarry;

    /** The point of contact, in the floor's space and, as it last was, in the space of the character's parent. */
    private double onFloorX;

    private double onFloorY;
    private double lastX;
    private double lastY;
    private @Nullable Node lastParent;

    /** How far the floor has moved, as of the last {@link #measureDrift}. */
    double driftX;

    double driftY;

    private final List<Shape> hits = new ArrayList<>();
    private double[] hitNumbers = new double[NUMBERS_PER_HIT];

    void standOn(Node character, Shape shape, double pointX, double pointY) {
        floor = shape;
        Transform space = shape.node.global();
        onFloorX = space.toLocalX(pointX, pointY);
        onFloorY = space.toLocalY(pointX, pointY);
        remember(character, pointX, pointY);
    }

    /** Works out how far the floor has moved under the character. Moving along with their parent does not count. */
    void measureDrift(Node character) {
        Shape shape = floor;
        driftX = 0;
        driftY = 0;
        // Nobody rides a character: two that took turns standing on each other would carry each other off.
        if (shape == null || !shape.isInGrid() || shape.collider.kind == Collider.Kind.CHARACTER) {
            return;
        }
        Transform space = shape.node.global();
        double x = space.toWorldX(onFloorX, onFloorY);
        double y = space.toWorldY(onFloorX, onFloorY);
        if (character.parent() == lastParent) {
            driftX = x - character.parentSpace().toWorldX(lastX, lastY);
            driftY = y - character.parentSpace().toWorldY(lastX, lastY);
        }
        remember(character, x, y);
    }

    void clearHits() {
        hits.clear();
    }

    void addHit(Shape shape, Sweeper from) {
        int at = hits.size() * NUMBERS_PER_HIT;
        if (at == hitNumbers.length) {
            hitNumbers = Arrays.copyOf(hitNumbers, at * 2);
        }
        hits.add(shape);
        hitNumbers[at] = from.pointX;
        hitNumbers[at + 1] = from.pointY;
        hitNumbers[at + 2] = from.normalX;
        hitNumbers[at + 3] = from.normalY;
    }

    /** The last move's hits, one for each collider and direction. */
    List<Hit> hits() {
        List<Hit> all = new ArrayList<>();
        for (int i = 0; i < hits.size(); i++) {
            int at = i * NUMBERS_PER_HIT;
            Hit hit =
                    new Hit(hits.get(i), hitNumbers[at], hitNumbers[at + 1], hitNumbers[at + 2], hitNumbers[at + 3], 0);
            if (all.isEmpty() || !hit.repeats(all.get(all.size() - 1))) {
                all.add(hit);
            }
        }
        return all;
    }

    private void remember(Node character, double x, double y) {
        lastParent = character.parent();
        lastX = character.parentSpace().toLocalX(x, y);
        lastY = character.parentSpace().toLocalY(x, y);
    }
}
