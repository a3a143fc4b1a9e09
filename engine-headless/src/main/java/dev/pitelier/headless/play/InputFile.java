package dev.pitelier.headless.play;

import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a player does in a headless run: one event a line, applied before the frame that it names. */
public final class InputFile {
    public static final InputFile EMPTY = new InputFile(Map.of());

    private static final String FORMS =
            "Write, for example, \"10 down Space\", \"12 up Space\" or \"20 mouse 320 240\".";

    private final Map<Integer, List<InputEvent>> byFrame;

    /** A line that cannot be read. The message names the file, the line and the fix. */
    public static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1L;

        Unreadable(String message) {
            super(message);
        }
    }

    private InputFile(Map<Integer, List<InputEvent>> byFrame) {
        this.byFrame = byFrame;
    }

    /** Reads UTF-8, or UTF-16 with a byte order mark as PowerShell writes it. Lines need not be in order. */
    public static InputFile parse(String name, byte[] bytes) throws Unreadable {
        boolean wide = bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
        List<String> lines = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
        Map<Integer, List<InputEvent>> byFrame = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("#.*", "").strip();
            try {
                if (!line.isEmpty()) {
                    String[] parts = line.split("\\s+", 3);
                    int frame = whole(parts[0], 1, Integer.MAX_VALUE, "A line starts with its frame, from 1");
                    byFrame.computeIfAbsent(frame, added -> new ArrayList<>())
                            .add(event(parts.length > 1 ? parts[1] : "", parts.length > 2 ? parts[2] : ""));
                }
            } catch (Unreadable e) {
                throw new Unreadable(name + ":" + (i + 1) + ": " + e.getMessage());
            }
        }
        return new InputFile(byFrame);
    }

    public List<InputEvent> before(int frame) {
        return byFrame.getOrDefault(frame, List.of());
    }

    private static InputEvent event(String verb, String rest) throws Unreadable {
        return switch (verb.toLowerCase(Locale.ROOT)) {
            case "down" -> new InputEvent.KeyChange(key(words(rest, "down KEY")[0]), true);
            case "up" -> new InputEvent.KeyChange(key(words(rest, "up KEY")[0]), false);
            case "mouse" -> {
                String[] words = words(rest, "mouse X Y");
                yield new InputEvent.MouseMove(number(words[0]), number(words[1]));
            }
            case "wheel" -> new InputEvent.Wheel(0, number(words(rest, "wheel NOTCHES")[0]));
            case "type" -> new InputEvent.Typed(rest);
            case "touch" -> {
                String[] words = words(rest, "touch FINGER X Y");
                yield new InputEvent.Touch(finger(words[0]), true, number(words[1]), number(words[2]));
            }
            case "lift" -> new InputEvent.Touch(finger(words(rest, "lift FINGER")[0]), false, 0, 0);
            case "pad" -> {
                String[] words = words(rest, "pad PLAYER KEY STRENGTH");
                int player = whole(words[0], 0, Input.PLAYERS - 1, "A player is from 0 to " + (Input.PLAYERS - 1));
                yield new InputEvent.Pad(player, key(words[1]), number(words[2]));
            }
            default -> throw new Unreadable("There is no event \"" + verb + "\". " + FORMS);
        };
    }

    private static String[] words(String rest, String form) throws Unreadable {
        String[] words = rest.split("\\s+", -1);
        if (rest.isEmpty() || words.length != form.split(" ", -1).length - 1) {
            throw new Unreadable("Write this event as \"FRAME " + form + "\".");
        }
        return words;
    }

    private static Key key(String name) throws Unreadable {
        Key key = Key.named(name);
        if (key == null) {
            List<String> names = Stream.of(Key.values()).map(Key::fileName).toList();
            throw new Unreadable("There is no key \"" + name
                    + "\". Use the names of input.pite.toml, such as ArrowLeft." + Spelling.suggestion(name, names));
        }
        return key;
    }

    private static int finger(String word) throws Unreadable {
        return whole(word, 0, Integer.MAX_VALUE, "A finger is a whole number");
    }

    private static int whole(String word, int least, int most, String rule) throws Unreadable {
        long number = word.matches("\\d{1,10}") ? Long.parseLong(word) : -1;
        if (number < least || number > most) {
            throw new Unreadable(rule + ", not \"" + word + "\". " + FORMS);
        }
        return (int) number;
    }

    private static double number(String word) throws Unreadable {
        if (!word.matches("[-+]?(\\d{1,15}(\\.\\d*)?|\\.\\d+)")) {
            throw new Unreadable("\"" + word + "\" is not a number. Write it as 320 or -0.5.");
        }
        return Double.parseDouble(word);
    }
}
