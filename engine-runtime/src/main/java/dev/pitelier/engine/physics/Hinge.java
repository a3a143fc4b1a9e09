package dev.pitelier.engine.physics;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Matrix22;
import org.dyn4j.geometry.Vector2;

/**
 * dyn4j's pin joint, with our own correction of its drift. That of dyn4j 6.0.0 takes one entry of its matrix from
 * before the bodies moved, which flings a small weight on a long arm across the screen.
 */
final class Hinge extends RevoluteJoint<SolverBody> {
    Hinge(SolverBody first, SolverBody second, Vector2 anchor) {
        super(first, second, anchor);
    }

    @Override
    public boolean solvePositionConstraints(TimeStep step, Settings settings) {
        Vector2 gap = getAnchor2().to(getAnchor1());
        Vector2 firstArm = body1.getWorldCenter().to(getAnchor1());
        Vector2 secondArm = body2.getWorldCenter().to(getAnchor2());
        Vector2 push = give(body1, firstArm).add(give(body2, secondArm)).solve(gap);
        shove(body1, firstArm, push.getNegative());
        shove(body2, secondArm, push);
        return gap.getMagnitude() <= settings.getLinearTolerance();
    }

    /** How far the end of an arm moves for a push on it. */
    private static Matrix22 give(SolverBody body, Vector2 arm) {
        double slide = body.getMass().getInverseMass();
        double turn = body.getMass().getInverseInertia();
        double shear = -turn * arm.x * arm.y;
        return new Matrix22(slide + turn * arm.y * arm.y, shear, shear, slide + turn * arm.x * arm.x);
    }

    private static void shove(SolverBody body, Vector2 arm, Vector2 push) {
        body.translate(push.product(body.getMass().getInverseMass()));
        body.rotateAboutCenter(body.getMass().getInverseInertia() * arm.cross(push));
    }
}
