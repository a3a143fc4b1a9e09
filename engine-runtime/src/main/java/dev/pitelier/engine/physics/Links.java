package dev.pitelier.engine.physics;

import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Keeps the solver's joints in line with the joint nodes. */
final class Links {
    /** Pixels. A spring needs a direction to push in. */
    private static final double SHORTEST_SPRING = 0.01;

    /** What a joint was made for. A change to any of it means making the joint again. */
    private record Ends(Collider first, @Nullable Collider second, boolean collide) {
        boolean areGone() {
            return first.gone || (second != null && second.gone);
        }

        boolean areInTree() {
            return first.node.isInTree() && (second == null || second.node.isInTree());
        }
    }

    private record Link(
            Node node, Ends ends, SolverBody a, SolverBody b, Joint<SolverBody> joint, double startLength) {}

    private final Tree tree;
    private final Space space;
    private final Changes edited;
    private final List<Link> links = new ArrayList<>();

    /** Joints that are new or edited, or whose bodies are inactive for now. */
    private final Set<Node> waiting = new LinkedHashSet<>();

    Links(Tree tree, Space space) {
        this.tree = tree;
        this.space = space;
        edited = tree.track(Joints.JOINT)
                .of(Joints.NODE_A, Joints.NODE_B, Joints.COLLIDE, Joints.MOTOR_SPEED, Joints.MOTOR_TORQUE)
                .of(Joints.REST_LENGTH, Joints.FREQUENCY, Joints.DAMPING);
    }

    /** Whether any joint node is waiting to be read. */
    boolean hasNews() {
        for (Node node = edited.poll(); node != null; node = edited.poll()) {
            waiting.add(node);
        }
        return !waiting.isEmpty();
    }

    void update(Solver solver) {
        for (int i = links.size() - 1; i >= 0; i--) {
            Link link = links.get(i);
            if (!link.node.isActive() || link.ends.areGone()) {
                cut(solver, link);
                if (link.ends.areInTree()) {
                    waiting.add(link.node);
                }
            }
        }
        if (hasNews()) {
            waiting.removeIf(node -> !node.isActive() || connect(solver, node));
        }
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.a instanceof Mirror anchor) {
                solver.follow(anchor);
            }
            if (link.ends.second != null && link.b instanceof Mirror anchor) {
                solver.follow(anchor);
            }
        }
    }

    /** False when it must be tried again, because a body is inactive. */
    private boolean connect(Solver solver, Node node) {
        boolean toWorld = node.text(Joints.NODE_B).isEmpty();
        Node first = body(node, Joints.NODE_A);
        Node second = toWorld ? null : body(node, Joints.NODE_B);
        Collider a = first == null ? null : space.find(first);
        Collider b = second == null ? null : space.find(second);
        Ends ends = a == null || (b == null && !toWorld) ? null : new Ends(a, b, node.bool(Joints.COLLIDE));
        for (Link link : links) {
            if (link.node == node && link.ends.equals(ends)) {
                tune(link);
                return true;
            }
            if (link.node == node) {
                cut(solver, link);
                break;
            }
        }
        if (ends == null) {
            return first == null || (second == null && !toWorld);
        }
        if (a == b || (ends.first.rigid == null && (b == null || b.rigid == null))) {
            node.warn("This joint holds nothing: it needs two different bodies, and one must be a RigidBody2D.");
        } else {
            join(solver, node, ends);
        }
        return true;
    }

    private void join(Solver solver, Node node, Ends ends) {
        SolverBody a = end(solver, ends.first.node, ends.first.rigid);
        SolverBody b = ends.second == null ? end(solver, node, null) : end(solver, ends.second.node, ends.second.rigid);
        Vector2 from = SolverBody.metres(b.x, b.y);
        Vector2 to = SolverBody.metres(a.x, a.y);
        Joint<SolverBody> joint = node.isA(Joints.PIN)
                ? new Hinge(
                        b, a, SolverBody.metres(node.global().x(), node.global().y()))
                : new DistanceJoint<>(b, a, from, to);
        if (!ends.collide) {
            a.joined.add(b.node);
            b.joined.add(a.node);
        }
        solver.world.addJoint(joint);
        Link link = new Link(node, ends, a, b, joint, from.distance(to) * SolverBody.PIXELS_PER_METRE);
        links.add(link);
        tune(link);
    }

    private static SolverBody end(Solver solver, Node node, @Nullable RigidBody rigid) {
        if (rigid != null) {
            return rigid;
        }
        Mirror anchor = new Mirror(node, null);
        solver.add(anchor);
        return anchor;
    }

    private static void tune(Link link) {
        Node node = link.node;
        if (link.joint instanceof Hinge pin) {
            double torque = node.number(Joints.MOTOR_TORQUE);
            pin.setMotorEnabled(torque > 0);
            pin.setMaximumMotorTorqueEnabled(true);
            pin.setMotorSpeed(node.number(Joints.MOTOR_SPEED));
            if (torque > 0) {
                pin.setMaximumMotorTorque(torque / SolverBody.PIXELS_PER_METRE / SolverBody.PIXELS_PER_METRE);
            }
        } else if (link.joint instanceof DistanceJoint<SolverBody> spring) {
            double length = node.number(Joints.REST_LENGTH) > 0 ? node.number(Joints.REST_LENGTH) : link.startLength;
            double frequency = node.number(Joints.FREQUENCY);
            double damping = Math.min(1, node.number(Joints.DAMPING));
            spring.setRestDistance(Math.max(SHORTEST_SPRING, length) / SolverBody.PIXELS_PER_METRE);
            spring.setSpringEnabled(frequency > 0);
            spring.setSpringDamperEnabled(damping > 0);
            if (frequency > 0) {
                spring.setSpringFrequency(frequency);
            }
            if (damping > 0) {
                spring.setSpringDampingRatio(damping);
            }
        }
        link.a.setAtRest(false);
        link.b.setAtRest(false);
    }

    private void cut(Solver solver, Link link) {
        links.remove(link);
        solver.world.removeJoint(link.joint);
        release(solver, link.a, link.b);
        release(solver, link.b, link.a);
    }

    private static void release(Solver solver, SolverBody end, SolverBody other) {
        end.joined.remove(other.node);
        end.setAtRest(false);
        if (end instanceof Mirror) {
            solver.world.removeBody(end);
        }
    }

    private @Nullable Node body(Node joint, Property end) {
        Node node = NodePaths.find(tree, joint, joint.text(end));
        if (node == null || !node.isA(Bodies.PHYSICS_BODY)) {
            joint.warn("This joint holds nothing: its " + end.name() + ", \"" + joint.text(end)
                    + "\", is not the path to a body. Try one like \"../Wheel\".");
            return null;
        }
        return node;
    }
}
