package dev.pitelier.ide.rules;

/** Checks on what people type into forms. */
public final class Words {
    private Words() {}

    /** One line, stripped. {@code what} starts the refusal's sentence. */
    public static String line(String what, String typed, int least, int most) {
        String line = typed.strip();
        if (line.length() < least || line.length() > most || line.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid(
                    what + " is one line of " + (least > 0 ? least + " to " : "up to ") + most + " characters.");
        }
        return line;
    }

    public static String text(String what, String typed, int most) {
        if (typed.length() > most) {
            throw Refusal.tooLarge(what + " may have up to " + most + " characters. Shorten it.");
        }
        return cut(typed, most).strip();
    }

    /** Text that any database can hold. */
    public static String cut(String text, int most) {
        return text.substring(0, Math.min(text.length(), most)).replace("\0", "");
    }
}
