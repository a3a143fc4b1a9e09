package dev.pitelier.ui.scene;

import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;

/** Works out the position that leaves a node where it is when it gets another parent. */
final class Placement {
    private static final double HUNDREDTHS = 100;

    private Placement() {}

    /**
     * Nothing when its position can stay, or when it has none.
     *
     * @param lineage the node, then its ancestors
     * @param newAncestors its new parent, then that one's ancestors
     */
    static Optional<TomlValue> keeping(List<ExpandedNode> lineage, List<ExpandedNode> newAncestors) {
        AffineTransform from = space(lineage.subList(1, lineage.size()));
        AffineTransform to = space(newAncestors);
        NodeType type = BuiltIns.schema().type(lineage.getFirst().node().type());
        if (from.equals(to) || type == null || type.property("position") == null) {
            return Optional.empty();
        }
        Value.Vec position = vector(lineage.getFirst(), "position", 0);
        Point2D point = new Point2D.Double(position.x(), position.y());
        try {
            to.inverseTransform(from.transform(point, point), point);
        } catch (NoninvertibleTransformException flattened) {
            return Optional.empty();
        }
        return Optional.of(TomlValue.vector(rounded(point.getX()), rounded(point.getY())));
    }

    private static AffineTransform space(List<ExpandedNode> lineage) {
        AffineTransform space = new AffineTransform();
        for (ExpandedNode node : lineage.reversed()) {
            NodeType type = BuiltIns.schema().type(node.node().type());
            if (type != null && type.hasOwnSpace()) {
                space.setToIdentity();
            }
            Value.Vec position = vector(node, "position", 0);
            Value.Vec scale = vector(node, "scale", 1);
            space.translate(position.x(), position.y());
            space.rotate(Optional.ofNullable(node.node().props().get("rotation"))
                    .flatMap(TomlValue::asNumber)
                    .orElse(0.0));
            space.scale(scale.x(), scale.y());
        }
        return space;
    }

    private static Value.Vec vector(ExpandedNode node, String key, double otherwise) {
        return Optional.ofNullable(node.node().props().get(key))
                .flatMap(value -> Values.typed(value, PropertyType.VEC2))
                .map(Value.Vec.class::cast)
                .orElse(new Value.Vec(otherwise, otherwise));
    }

    private static double rounded(double value) {
        return Math.round(value * HUNDREDTHS) / HUNDREDTHS;
    }
}
