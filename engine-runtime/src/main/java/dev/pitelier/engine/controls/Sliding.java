package dev.pitelier.engine.controls;

import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.numeric.FloatText;

/** Moves a slider for the player. */
final class Sliding {
    /** How many key presses cross a slider that has no step. */
    private static final int PRESSES = 20;

    /** Steps of 0.1 should give 0.3, not 0.30000000000000004. */
    private static final int DECIMALS = 10;

    private Sliding() {}

    /** The length along which the knob's centre travels. */
    static double travel(Node slider) {
        return Math.max(1, slider.x(Controls.SIZE) - slider.y(Controls.SIZE));
    }

    /** Puts the knob at an x in the slider's own space. */
    static void dragTo(Node slider, double x) {
        choose(slider, x / travel(slider) + 0.5);
    }

    static void nudge(Node slider, int direction) {
        double step = slider.number(Widgets.STEP);
        double part = step > 0 ? step / Math.abs(span(slider)) : 1.0 / PRESSES;
        choose(slider, Widgets.SLIDE.fractionOf(slider) + direction * part);
    }

    private static void choose(Node slider, double fraction) {
        double step = slider.number(Widgets.STEP);
        double span = Math.abs(span(slider));
        double distance = (fraction > 0 ? Math.min(1, fraction) : 0) * span;
        distance = step > 0 ? Math.min(span, Math.floor(distance / step + 0.5) * step) : distance;
        double value = slider.number(Widgets.SLIDE.min()) + (span(slider) < 0 ? -distance : distance);
        value = Double.isFinite(value) ? FloatText.round(value, DECIMALS) : slider.number(Widgets.SLIDE.value());
        if (value != slider.number(Widgets.SLIDE.value())) {
            slider.set(Widgets.SLIDE.value(), value);
            slider.emit(Widgets.VALUE_CHANGED, value);
        }
    }

    private static double span(Node slider) {
        return slider.number(Widgets.SLIDE.max()) - slider.number(Widgets.SLIDE.min());
    }
}
