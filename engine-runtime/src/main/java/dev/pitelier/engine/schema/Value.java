package dev.pitelier.engine.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable property value, as scenes and packs store it. */
public sealed interface Value {
    /** True or false. */
    record Bool(boolean value) implements Value {}

    /** A whole number. */
    record Int(long value) implements Value {}

    /** A floating-point number. */
    record Real(double value) implements Value {}

    /** Text, which includes paths and choices. */
    record Text(String value) implements Value {}

    /** A point, size or direction. */
    record Vec(double x, double y) implements Value {}

    /** A list, such as a polygon's points or a node's groups. */
    record Items(List<Value> values) implements Value {
        public Items {
            values = List.copyOf(values);
        }
    }

    /** An sRGB colour with straight alpha, as {@code 0xRRGGBBAA}. */
    record Color(int rgba) implements Value {
        /** Opaque white, which tints nothing. */
        public static final int WHITE = 0xffffffff;

        private static final String DIGITS = "0123456789abcdef";

        /** Reads 3, 6 or 8 hex digits after an optional {@code #}; null for anything else. */
        public static @Nullable Color parse(String text) {
            String digits = text.startsWith("#") ? text.substring(1) : text;
            int length = digits.length();
            if (length != 3 && length != 6 && length != 8) {
                return null;
            }
            int bits = 0;
            for (int i = 0; i < length; i++) {
                char c = digits.charAt(i);
                int digit = DIGITS.indexOf(c >= 'A' && c <= 'F' ? c - 'A' + 'a' : c);
                if (digit < 0) {
                    return null;
                }
                bits = length == 3 ? (bits << 8) | (digit * 0x11) : (bits << 4) | digit;
            }
            return new Color(length == 8 ? bits : (bits << 8) | 0xff);
        }

        /** The canonical spelling, {@code #rrggbbaa}. */
        public String hex() {
            StringBuilder text = new StringBuilder("#");
            for (int shift = 28; shift >= 0; shift -= 4) {
                text.append(DIGITS.charAt((rgba >>> shift) & 0xf));
            }
            return text.toString();
        }
    }
}
