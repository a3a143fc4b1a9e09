package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.shaders.ShaderSource;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A property's name, its field, the button that reverts it, and the reason when input was refused. */
public final class PropertyRow extends Div {
    private final Property property;
    private final Binding binding;
    private final ValueField field;
    private final NativeButton revert;
    private final Div problem = Layouts.div("property-problem");
    private @Nullable Value shown;

    /** Where a row's value is kept. */
    public interface Binding {
        /** The value in effect. It may be of the wrong type, if the file says so. */
        Value value();

        /** Whether the file sets the value here, rather than leaving it to a default or an instanced scene. */
        default boolean isSet() {
            return false;
        }

        void change(UnaryOperator<Value> change);

        /** Offered only while {@link #isSet}. */
        default void revert() {}
    }

    public PropertyRow(Property property, Choices choices, Binding binding) {
        this.property = property;
        this.binding = binding;
        String label = labelOf(property.name());
        field = fieldFor(
                property,
                label,
                choices,
                change -> attempt(() -> binding.change(stored -> change.apply(fitted(stored)))));
        revert = Layouts.styled(
                Buttons.tool("rotate-ccw", text("field.revert", label), () -> attempt(binding::revert)), "revert");
        Span name = Layouts.span("property-name clip", label);
        name.setTitle(property.name() + "\n" + property.doc());
        problem.getElement().setAttribute("role", "alert");
        addClassName("property");
        getElement().setAttribute("data-key", property.name());
        add(name, Layouts.div("row", field.component()), revert, problem);
        refresh();
    }

    /** {@code display.pixel_snap} reads as "Pixel snap", and a shader's {@code uniform_amount} as "Amount". */
    public static String labelOf(String key) {
        String words = key.substring(key.lastIndexOf('.') + 1)
                .replaceFirst("^" + ShaderSource.PREFIX, "")
                .replace('_', ' ')
                .strip();
        return words.isEmpty() ? key : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    public void refresh() {
        Value stored = binding.value();
        setClassName("changed", binding.isSet());
        revert.setVisible(binding.isSet());
        // The layers' names can change while the value stays.
        if (!stored.equals(shown) || property.hint() == Hint.LAYERS) {
            shown = stored;
            field.show().accept(fitted(stored));
            problem.setText(
                    property.type().coerce(stored) == null
                            ? text("field.wrongType", property.type().description())
                            : "");
        }
    }

    /** As {@link #refresh}, and forgets why input was refused. */
    public void reset() {
        shown = null;
        refresh();
    }

    private Value fitted(Value stored) {
        return Objects.requireNonNullElse(property.type().coerce(stored), property.defaultValue());
    }

    private void attempt(Runnable change) {
        Optional<String> refusal = Refusals.of(change);
        reset();
        refusal.ifPresent(problem::setText);
    }

    private static ValueField fieldFor(Property property, String label, Choices choices, Editing editing) {
        return switch (property.type()) {
            case BOOL -> TextFields.flag(label, editing);
            case INT ->
                property.hint() == Hint.LAYERS
                        ? new LayerField(label, choices, editing).asField()
                        : NumberFields.whole(property, label, editing);
            case NUMBER -> NumberFields.real(property, label, editing);
            case VEC2 -> NumberFields.vector(property, label, editing);
            case COLOR -> TextFields.colour(label, editing);
            case NAMES -> TextFields.names(label, editing);
            case POINTS -> TextFields.points(label, editing);
            case TEXT ->
                switch (property.hint()) {
                    case MULTILINE -> TextFields.lines(label, editing);
                    case NONE ->
                        property.choices().isEmpty()
                                ? TextFields.line(label, editing)
                                : TextFields.choice(property.choices(), label, editing);
                    default -> TextFields.reference(property.hint(), label, choices, editing);
                };
        };
    }
}
