package dev.pitelier.ui.pages;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.widgets.Layouts;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Times in the browser's own zone, which need not be the server's. */
public final class Dates {
    private Dates() {}

    public static ZoneId zone() {
        String name = UI.getCurrent().getPage().getExtendedClientDetails().getTimeZoneId();
        return ZoneId.getAvailableZoneIds().contains(name) ? ZoneId.of(name) : ZoneId.systemDefault();
    }

    public static String show(Instant time) {
        return DateTimeFormatter.ofPattern(text("date.pattern"), UI.getCurrent().getLocale())
                .format(time.atZone(zone()));
    }

    public static Input field(Optional<Instant> initial) {
        Input field = Layouts.styled(new Input(ValueChangeMode.EAGER), "field");
        field.setType("datetime-local");
        initial.ifPresent(time -> field.setValue(LocalDateTime.ofInstant(time, zone())
                .truncatedTo(ChronoUnit.MINUTES)
                .toString()));
        return field;
    }

    public static Optional<Instant> read(Input field) {
        try {
            return field.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            LocalDateTime.parse(field.getValue()).atZone(zone()).toInstant());
        } catch (DateTimeException e) {
            throw Refusal.invalid(text("date.wrong"));
        }
    }
}
