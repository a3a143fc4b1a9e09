package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of the views, from the resource bundle for the person's language. */
public final class Messages {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    private Messages() {}

    /** The text for a key, with {@code {0}}, {@code {1}}… filled in. Apostrophes need no escaping. */
    public static String text(String key, Object... values) {
        UI ui = UI.getCurrent();
        String pattern =
                bundle("messages", ui == null ? Locale.ROOT : ui.getLocale()).getString(key);
        return PLACEHOLDER
                .matcher(pattern)
                .replaceAll(
                        match -> Matcher.quoteReplacement(String.valueOf(values[Integer.parseInt(match.group(1))])));
    }

    /** All the text that the elements in the browser show. */
    public static Map<String, String> forBrowser(Locale locale) {
        ResourceBundle bundle = bundle("browser", locale);
        return bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString));
    }

    /** How long ago something happened, in the largest whole unit. */
    public static String ago(Instant then) {
        Duration age = Duration.between(then, Instant.now());
        if (age.toDays() > 0) {
            return age.toDays() == 1 ? text("age.day") : text("age.days", age.toDays());
        }
        if (age.toHours() > 0) {
            return text("age.hours", age.toHours());
        }
        return age.toMinutes() > 0 ? text("age.minutes", age.toMinutes()) : text("age.now");
    }

    private static ResourceBundle bundle(String name, Locale locale) {
        return ResourceBundle.getBundle("dev.pitelier.ui." + name, locale);
    }
}
