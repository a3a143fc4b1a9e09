package dev.pitelier.engine.physics.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.junit.jupiter.api.Test;

class SeparationTest {
    /** One random shape, as ours and as dyn4j's, which is the oracle. */
    private record Twin(Hull hull, Convex convex, Transform transform) {
        static Twin random(Random random) {
            double width = 4 + random.nextDouble() * 40;
            double height = 4 + random.nextDouble() * 40;
            Hull local = new Hull();
            Convex convex;
            switch (random.nextInt(4)) {
                case 0 -> {
                    local.setBox(-width / 2, -height / 2, width / 2, height / 2);
                    convex = Geometry.createRectangle(width, height);
                }
                case 1 -> {
                    local.setCircle(0, 0, width / 2);
                    convex = Geometry.createCircle(width / 2);
                }
                case 2 -> {
                    local.setCapsule(width / 2, height);
                    convex = Geometry.createCapsule(width, width + height);
                }
                default -> {
                    local.setPolygon(new double[] {0, 0, 0, height, width, 0});
                    convex = Geometry.createTriangle(new Vector2(0, 0), new Vector2(width, 0), new Vector2(0, height));
                }
            }
            Transform at = new Transform();
            at.setRotation(random.nextBoolean() ? 0 : random.nextDouble() * 7);
            at.setTranslation(random.nextDouble() * 90, random.nextDouble() * 90);
            Hull hull = new Hull();
            hull.setTransformed(
                    local,
                    at.getCost(),
                    at.getSint(),
                    -at.getSint(),
                    at.getCost(),
                    at.getTranslationX(),
                    at.getTranslationY());
            return new Twin(hull, convex, at);
        }
    }

    private final Separation separation = new Separation();

    @Property(seed = "1", tries = 3000)
    void distancesAgreeWithDyn4j(@ForAll long seed) {
        Random random = new Random(seed);
        Twin a = Twin.random(random);
        Twin b = Twin.random(random);
        double distance = separation.measure(a.hull, 0, 0, b.hull);

        var apart = new org.dyn4j.collision.narrowphase.Separation();
        var overlap = new Penetration();
        if (new Gjk().distance(a.convex, a.transform, b.convex, b.transform, apart)) {
            assertThat(distance).isCloseTo(apart.getDistance(), within(1e-3));
        } else {
            assertThat(new Sat().detect(a.convex, a.transform, b.convex, b.transform, overlap))
                    .isTrue();
            assertThat(distance).isCloseTo(-overlap.getDepth(), within(1e-3));
        }
    }

    @Property(seed = "2", tries = 3000)
    void movingAlongTheNormalByTheDistanceLeavesHullsTouching(@ForAll long seed) {
        Random random = new Random(seed);
        Hull a = Twin.random(random).hull;
        Hull b = Twin.random(random).hull;
        double distance = separation.measure(a, 0, 0, b);

        assertThat(separation.measure(a, -separation.normalX() * distance, -separation.normalY() * distance, b))
                .isCloseTo(0, within(1e-6));
    }

    @Property(seed = "3", tries = 2000)
    void aSweepStopsAtTheFirstTouchAndMissesNone(@ForAll long seed) {
        Random random = new Random(seed);
        Hull a = Twin.random(random).hull;
        Hull b = Twin.random(random).hull;
        a.translate(-250, 0);
        double mx = random.nextDouble() * 500;
        double my = random.nextDouble() * 120 - 60;

        double share = separation.sweep(a, mx, my, b, 0, 1);

        for (double earlier = 0; earlier < Math.min(share, 1); earlier += 0.01) {
            assertThat(separation.measure(a, mx * earlier, my * earlier, b)).isGreaterThan(-1e-6);
        }
        if (share != Separation.MISS) {
            assertThat(separation.measure(a, mx * share, my * share, b)).isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void capsulesOnOneLineAreApart() {
        Hull upper = new Hull().setCapsule(5, 10);
        assertThat(separation.measure(upper, 0, -30, new Hull().setCapsule(5, 10)))
                .isEqualTo(10);
    }

    @Test
    void circlesOnOnePointStillHaveAWayOut() {
        assertThat(separation.measure(new Hull().setCircle(1, 1, 2), 0, 0, new Hull().setCircle(1, 1, 3)))
                .isEqualTo(-5);
        assertThat(separation.normalY()).isEqualTo(-1);
    }

    @Test
    void concaveCrossedAndFlatPolygonsAreRefused() {
        assertThat(new Hull().setPolygon(new double[] {0, 0, 10, 0, 2, 2, 0, 10}))
                .isFalse();
        assertThat(new Hull().setPolygon(new double[] {0, -10, 6, 8, -9, -3, 9, -3, -6, 8}))
                .isFalse();
        assertThat(new Hull().setPolygon(new double[] {0, 0, 5, 5, 10, 10})).isFalse();
        assertThat(new Hull().setPolygon(new double[] {0, 0, 5, 0, 10, 0, 10, 0, 0, 10}))
                .isTrue();
    }
}
