package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.widgets.Events;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One number, typed or scrubbed. */
@Tag("pitelier-number")
final class NumberBox extends Component {
    private static final int SHOWN_DECIMALS = 6;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d{1,3})?");

    private String shown = "";

    private record Typed(String text) {}

    /** The handler gets what was typed, and refuses it by throwing; the box then shows the stored number again. */
    public NumberBox(String label, double step, Consumer<String> onCommit) {
        getElement().setAttribute("label", label).setProperty("step", step);
        Events.on(this, "number-commit", Typed.class, typed -> {
            String before = shown;
            try {
                onCommit.accept(typed.text());
            } finally {
                if (shown.equals(before)) {
                    getElement().callJsFunction("show", shown, true);
                }
            }
        });
    }

    public void show(double value) {
        String spelt = spell(value);
        if (!spelt.equals(shown)) {
            shown = spelt;
            getElement().callJsFunction("show", spelt, false);
        }
    }

    static String spell(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        BigDecimal rounded = exact.setScale(SHOWN_DECIMALS, RoundingMode.HALF_UP);
        return (rounded.signum() == 0 ? exact : rounded).stripTrailingZeros().toPlainString();
    }

    /** Reads a decimal point or a decimal comma. */
    public static double parse(String typed) {
        String digits = typed.strip();
        double value = DECIMAL.matcher(digits).matches() ? Double.parseDouble(digits.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw Refusal.invalid(text("field.notNumber", typed));
        }
        return value;
    }

    public static long parseWhole(String typed) {
        double value = parse(typed);
        if (value != Math.rint(value) || Math.abs(value) > 0x1p53) {
            throw Refusal.invalid(text("field.notWhole", typed));
        }
        return (long) value;
    }
}
