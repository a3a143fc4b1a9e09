package dev.pitelier.ui.fields;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.dom.Element;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Fields for text, choices, switches, colours, files and lists. */
final class TextFields {
    private static final String CHOSEN = "element.value";

    private TextFields() {}

    static ValueField flag(String label, Editing editing) {
        Checkbox box = new Checkbox();
        box.setAriaLabel(label);
        onUserChange(box, checked -> editing.set(new Value.Bool(checked)));
        return new ValueField(box, value -> box.setValue(((Value.Bool) value).value()));
    }

    static ValueField line(String label, Editing editing) {
        Input input = input(label, typed -> editing.set(new Value.Text(typed)));
        return new ValueField(input, value -> input.setValue(textOf(value)));
    }

    static ValueField lines(String label, Editing editing) {
        TextArea area = Layouts.styled(new TextArea(), "grow");
        area.setAriaLabel(label);
        area.setMinRows(1);
        onUserChange(area, typed -> editing.set(new Value.Text(typed)));
        return new ValueField(area, value -> area.setValue(textOf(value)));
    }

    /** The browser's own list, since an inspector has several and they must be quick to build. */
    static ValueField choice(List<String> choices, String label, Editing editing) {
        HtmlContainer select = Layouts.styled(Layouts.element("select"), "field grow");
        Element unlisted = new Element("option").setAttribute("hidden", true);
        select.getElement().setAttribute("aria-label", label).appendChild(unlisted);
        choices.forEach(choice -> select.getElement().appendChild(new Element("option").setText(choice)));
        select.getElement()
                .addEventListener(
                        "change",
                        change -> editing.set(
                                new Value.Text(change.getEventData().get(CHOSEN).asString())))
                .addEventData(CHOSEN);
        return new ValueField(select, value -> {
            int index = choices.indexOf(textOf(value));
            unlisted.setText(index < 0 ? textOf(value) : "");
            select.getElement().executeJs("this.selectedIndex = $0", index + 1);
        });
    }

    static ValueField colour(String label, Editing editing) {
        Input hex = input(label, typed -> editing.change(stored -> parseColour(typed)));
        Input swatch = Layouts.styled(new Input(ValueChangeMode.ON_CHANGE), "swatch");
        swatch.setType("color");
        swatch.setAriaLabel(text("field.pickColour", label));
        // The browser's picker has no opacity, so that stays as it was.
        onUserChange(
                swatch,
                picked -> editing.change(stored -> new Value.Color(
                        (parseColour(picked).rgba() & ~0xff) | (((Value.Color) stored).rgba() & 0xff))));
        return new ValueField(Layouts.div("row grow", swatch, hex), value -> {
            String digits = ((Value.Color) value).hex();
            hex.setValue(digits);
            swatch.setValue(digits.substring(0, "#rrggbb".length()));
        });
    }

    /** A name of something in the project, which is typed, picked from a list or, for a file, dropped. */
    static ValueField reference(Hint hint, String label, Choices choices, Editing editing) {
        Consumer<String> store = typed -> editing.change(stored -> new Value.Text(
                hint.isFile() && !typed.isBlank() ? choices.checked(hint, typed.strip()) : typed.strip()));
        Input input = input(label, store);
        input.setPlaceholder(text("field.none"));
        String title = text("field.choose", label);
        HtmlContainer box = Layouts.element(
                "pitelier-file-target",
                input,
                Buttons.tool("folder-search", title, () -> choices.pick(hint, title, store)));
        box.getElement().setAttribute("accepts", hint.isFile());
        Events.on(box, "file-drop", Dropped.class, dropped -> store.accept(dropped.path()));
        return new ValueField(box, value -> {
            input.setValue(textOf(value).replace(ResPath.SCHEME, ""));
            input.getElement().setAttribute("title", textOf(value));
        });
    }

    static ValueField names(String label, Editing editing) {
        Input input = input(
                label,
                typed -> editing.set(new Value.Items(Arrays.stream(typed.split(","))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .<Value>map(Value.Text::new)
                        .toList())));
        input.setPlaceholder(text("field.names"));
        return new ValueField(
                input,
                value -> input.setValue(((Value.Items) value)
                        .values().stream().map(TextFields::textOf).collect(Collectors.joining(", "))));
    }

    static ValueField points(String label, Editing editing) {
        ValueField area = lines(label, typed -> editing.change(stored -> parsePoints(textOf(typed.apply(stored)))));
        ((TextArea) area.component()).setPlaceholder(text("field.points"));
        return new ValueField(
                area.component(),
                value -> area.show()
                        .accept(new Value.Text(((Value.Items) value)
                                .values().stream()
                                        .map(Value.Vec.class::cast)
                                        .map(point -> NumberBox.spell(point.x()) + ", " + NumberBox.spell(point.y()))
                                        .collect(Collectors.joining("\n")))));
    }

    private record Dropped(String path) {}

    private static Value parsePoints(String typed) {
        return new Value.Items(typed.lines()
                .filter(line -> !line.isBlank())
                .<Value>map(line -> {
                    String[] numbers = line.strip().split("[,\\s]+", -1);
                    if (numbers.length != 2) {
                        throw Refusal.invalid(text("field.notPoint", line));
                    }
                    return new Value.Vec(NumberBox.parse(numbers[0]), NumberBox.parse(numbers[1]));
                })
                .toList());
    }

    private static Value.Color parseColour(String typed) {
        Value.Color colour = Value.Color.parse(typed.strip());
        if (colour == null) {
            throw Refusal.invalid(text("field.notColour", typed));
        }
        return colour;
    }

    private static String textOf(Value value) {
        return ((Value.Text) value).value();
    }

    private static Input input(String label, Consumer<String> onChange) {
        Input input = Layouts.styled(new Input(ValueChangeMode.ON_CHANGE), "field grow");
        input.setAriaLabel(label);
        input.getElement().setAttribute("spellcheck", "false");
        onUserChange(input, onChange);
        return input;
    }

    private static <T> void onUserChange(HasValue<?, T> field, Consumer<T> onChange) {
        field.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                onChange.accept(change.getValue());
            }
        });
    }
}
