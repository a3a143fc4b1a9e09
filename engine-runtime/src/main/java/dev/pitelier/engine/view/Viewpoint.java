package dev.pitelier.engine.view;

import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.vm.numeric.PortableMath;
import org.jspecify.annotations.Nullable;

/** The point of the world at the centre of the screen, as it follows a camera. */
final class Viewpoint {
    /** After three time constants, 95% of the way is covered. */
    private static final double TIME_CONSTANTS = 3;

    double x;
    double y;
    double zoom = 1;
    double angle;

    private final Screen screen;
    private final boolean interpolated;
    private boolean following;

    Viewpoint(Screen screen, boolean interpolated) {
        this.screen = screen;
        this.interpolated = interpolated;
    }

    /** Jumps to the camera the next time, however smooth it is. */
    void cut() {
        following = false;
    }

    /** Moves toward a camera for some seconds. With none, it only takes in what does not lag. */
    void follow(@Nullable Node camera, double seconds) {
        if (camera == null) {
            x = 0;
            y = 0;
            zoom = 1;
            angle = 0;
            following = false;
            return;
        }
        Transform place = interpolated ? camera.drawn() : camera.global();
        zoom = Math.max(Cameras.MIN_ZOOM, camera.number(Cameras.ZOOM));
        angle = camera.bool(Cameras.FOLLOW_ROTATION) ? place.rotation() : 0;
        double targetX = limitX(camera, place.x() + camera.x(Cameras.OFFSET));
        double targetY = limitY(camera, place.y() + camera.y(Cameras.OFFSET));
        double smoothing = camera.number(Cameras.SMOOTHING);
        if (!following || smoothing <= 0) {
            x = targetX;
            y = targetY;
        } else if (seconds > 0) {
            double left = decay(TIME_CONSTANTS * seconds / smoothing);
            x = limitX(camera, targetX + (x - targetX) * left);
            y = limitY(camera, targetY + (y - targetY) * left);
        }
        following |= seconds > 0;
    }

    /** Writes the transform from a layer's space to a surface with this scale and centre. */
    void project(@Nullable Node holder, double scale, double centerX, double centerY, Affine out) {
        if (holder != null && holder.isA(Layers.CANVAS_LAYER)) {
            out.set(scale, 0, 0, scale, centerX, centerY);
            return;
        }
        double atX = holder == null ? x : x * holder.x(Layers.SCROLL_SCALE) - holder.x(Layers.SCROLL_OFFSET);
        double atY = holder == null ? y : y * holder.y(Layers.SCROLL_SCALE) - holder.y(Layers.SCROLL_OFFSET);
        double cos = scale * zoom * (angle == 0 ? 1 : PortableMath.cos(angle));
        double sin = angle == 0 ? 0 : scale * zoom * PortableMath.sin(angle);
        out.set(cos, -sin, sin, cos, centerX - (cos * atX + sin * atY), centerY - (cos * atY - sin * atX));
    }

    /** Nearly e to the minus x, as compound interest in 1,024 steps. The exact function allocates. */
    private static double decay(double x) {
        double left = 1 / (1 + x / 1024);
        for (int doubling = 0; doubling < 10; doubling++) {
            left *= left;
        }
        return left;
    }

    private double limitX(Node camera, double value) {
        return camera.bool(Cameras.LIMITED)
                ? limit(value, camera.x(Cameras.LIMIT_MIN), camera.x(Cameras.LIMIT_MAX), screen.width())
                : value;
    }

    private double limitY(Node camera, double value) {
        return camera.bool(Cameras.LIMITED)
                ? limit(value, camera.y(Cameras.LIMIT_MIN), camera.y(Cameras.LIMIT_MAX), screen.height())
                : value;
    }

    /** A level that is smaller than the screen is centred on it. */
    private double limit(double value, double min, double max, double extent) {
        double half = extent / zoom / 2;
        return max - min <= 2 * half ? (min + max) / 2 : Math.max(min + half, Math.min(max - half, value));
    }
}
