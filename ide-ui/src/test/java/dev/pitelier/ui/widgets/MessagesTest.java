package dev.pitelier.ui.widgets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Pattern USE = Pattern.compile("(?<![\\w.])text\\(\\s*[\"']([\\w.]*\\w)[\"']");

    @Test
    void everyKeyThatTheViewsUseHasText() throws IOException {
        assertEquals(
                List.of(),
                missing(
                        "java",
                        ResourceBundle.getBundle("dev.pitelier.ui.messages").keySet()));
    }

    @Test
    void everyKeyThatTheElementsUseHasText() throws IOException {
        assertEquals(List.of(), missing("ts", Messages.forBrowser(Locale.ROOT).keySet()));
    }

    @Test
    void valuesAreFilledInAsTheyAre() {
        assertEquals("$1 {0} \\ already exists. Choose another name.", Messages.text("file.taken", "$1 {0} \\"));
    }

    private static List<String> missing(String language, Set<String> known) throws IOException {
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main", language))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                USE.matcher(Files.readString(file)).results().forEach(use -> used.add(use.group(1)));
            }
        }
        assertFalse(used.isEmpty());
        return used.stream().filter(key -> !known.contains(key)).toList();
    }
}
