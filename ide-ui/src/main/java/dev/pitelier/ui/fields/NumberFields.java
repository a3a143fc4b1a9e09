package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.widgets.Layouts;

/** Fields for numbers, angles and vectors. */
final class NumberFields {
    private static final double FINE_STEP = 0.01;
    private static final double DEGREE_DIGITS = 1e3;

    private NumberFields() {}

    static ValueField whole(Property property, String label, Editing editing) {
        NumberBox box = new NumberBox(
                label,
                1,
                typed -> editing.change(stored -> {
                    long value = NumberBox.parseWhole(typed);
                    checkRange(property, (double) value);
                    return new Value.Int(value);
                }));
        limit(box, property);
        return new ValueField(box, value -> box.show((double) ((Value.Int) value).value()));
    }

    static ValueField real(Property property, String label, Editing editing) {
        boolean angle = property.hint() == Hint.ANGLE;
        double step = !angle && isFine(property, ((Value.Real) property.defaultValue()).value()) ? FINE_STEP : 1;
        NumberBox box = new NumberBox(
                label,
                step,
                typed -> editing.change(stored -> {
                    double value = angle ? Math.toRadians(NumberBox.parse(typed)) : NumberBox.parse(typed);
                    checkRange(property, value);
                    return new Value.Real(value);
                }));
        if (angle) {
            box.getElement().setAttribute("unit", "°");
        } else {
            limit(box, property);
        }
        return new ValueField(box, value -> {
            double number = ((Value.Real) value).value();
            box.show(angle ? Math.rint(Math.toDegrees(number) * DEGREE_DIGITS) / DEGREE_DIGITS : number);
        });
    }

    static ValueField vector(Property property, String label, Editing editing) {
        double step = isFine(property, ((Value.Vec) property.defaultValue()).x()) ? FINE_STEP : 1;
        NumberBox x = new NumberBox(
                label + " x",
                step,
                typed -> editing.change(stored -> new Value.Vec(NumberBox.parse(typed), ((Value.Vec) stored).y())));
        NumberBox y = new NumberBox(
                label + " y",
                step,
                typed -> editing.change(stored -> new Value.Vec(((Value.Vec) stored).x(), NumberBox.parse(typed))));
        x.getElement().setAttribute("axis", "x");
        y.getElement().setAttribute("axis", "y");
        return new ValueField(Layouts.div("row grow", x, y), value -> {
            x.show(((Value.Vec) value).x());
            y.show(((Value.Vec) value).y());
        });
    }

    /** Ratios such as a scale or a volume scrub by hundredths, and distances by whole pixels. */
    private static boolean isFine(Property property, double usual) {
        return (usual != 0 && Math.abs(usual) <= 2) || property.max() <= 2;
    }

    private static void limit(NumberBox box, Property property) {
        if (Double.isFinite(property.min())) {
            box.getElement().setProperty("least", property.min());
        }
        if (Double.isFinite(property.max())) {
            box.getElement().setProperty("most", property.max());
        }
    }

    private static void checkRange(Property property, double value) {
        if (value < property.min()) {
            throw Refusal.invalid(text("field.tooSmall", NumberBox.spell(property.min())));
        }
        if (value > property.max()) {
            throw Refusal.invalid(text("field.tooLarge", NumberBox.spell(property.max())));
        }
    }
}
