package dev.pitelier.vm.numeric;

/** Doubles as text and back, exactly, in Python's spelling. Use it wherever the JDK's own would pass through TeaVM. */
public final class FloatText {
    /** repr switches to an exponent from 10^16 up, and below 10^-4. */
    private static final int LONGEST_PLAIN_REPR = 16;

    private static final int MOST_LEADING_ZEROS = 3;
    private static final int EXPONENT_CAP = 200_000_000;

    private FloatText() {}

    /** The shortest text that reads back as x: {@code 0.1}, {@code 3.0}, {@code 1e+16}, {@code -inf}, {@code nan}. */
    public static String repr(double x) {
        if (!Double.isFinite(x)) {
            return nonFinite(x);
        }
        Digits digits = Digits.shortest(x);
        return sign(x)
                + (digits.point > LONGEST_PLAIN_REPR || digits.point < -MOST_LEADING_ZEROS
                        ? scientific(digits, digits.text.length() - 1, false)
                        : plain(digits, Math.max(1, digits.text.length() - digits.point), false));
    }

    /** The double nearest to x rounded to decimal places, as Python's {@code round}; infinite on overflow. */
    public static double round(double x, int places) {
        return Double.isFinite(x)
                ? PortableMath.copySign(Digits.toPlaces(x, places).toDouble(), x)
                : x;
    }

    /** Unsigned digits with a given number of places after the point. */
    public static String plain(Digits digits, int places, boolean alwaysPoint) {
        StringBuilder out = new StringBuilder();
        for (int i = Math.min(0, digits.point - 1); i < digits.point; i++) {
            out.append(digits.at(i));
        }
        return appendFraction(out, digits, digits.point, places, alwaysPoint).toString();
    }

    /** Unsigned digits with one before the point, and an exponent of at least two digits. */
    public static String scientific(Digits digits, int places, boolean alwaysPoint) {
        int exponent = Math.abs(digits.point - 1);
        return appendFraction(new StringBuilder().append(digits.at(0)), digits, 1, places, alwaysPoint)
                .append(digits.point < 1 ? "e-" : "e+")
                .append(exponent < 10 ? "0" : "")
                .append(exponent)
                .toString();
    }

    /**
     * The double nearest to a decimal such as {@code -1.5e3}, {@code .5} or {@code 7.}, or to {@code inf},
     * {@code infinity} or {@code nan} in any letter case. Spaces and underscores are the caller's to remove.
     *
     * @throws NumberFormatException for any other text
     */
    public static double parse(String text) {
        int at = skipSign(text, 0);
        double magnitude = parseUnsigned(text.substring(at));
        return text.startsWith("-") ? -magnitude : magnitude;
    }

    private static double parseUnsigned(String text) {
        if (isWord(text, "inf") || isWord(text, "infinity")) {
            return Double.POSITIVE_INFINITY;
        }
        if (isWord(text, "nan")) {
            return Double.NaN;
        }
        int at = skipDigits(text, 0);
        String whole = text.substring(0, at);
        String fraction = "";
        if (text.startsWith(".", at)) {
            fraction = text.substring(at + 1, skipDigits(text, at + 1));
            at += 1 + fraction.length();
        }
        int exponent = 0;
        if (text.startsWith("e", at) || text.startsWith("E", at)) {
            int start = skipSign(text, at + 1);
            int end = skipDigits(text, start);
            for (int i = start; i < end; i++) {
                exponent = Math.min(EXPONENT_CAP, exponent * 10 + text.charAt(i) - '0');
            }
            exponent = text.startsWith("-", at + 1) ? -exponent : exponent;
            at = end > start ? end : -1;
        }
        if (at != text.length() || (whole.isEmpty() && fraction.isEmpty())) {
            throw new NumberFormatException(text);
        }
        return Digits.of(whole + fraction, fraction.length() - exponent).toDouble();
    }

    private static boolean isWord(String text, String lowerCase) {
        boolean same = text.length() == lowerCase.length();
        for (int i = 0; same && i < text.length(); i++) {
            same = (text.charAt(i) | 0x20) == lowerCase.charAt(i);
        }
        return same;
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int skipDigits(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static StringBuilder appendFraction(
            StringBuilder out, Digits digits, int from, int places, boolean alwaysPoint) {
        if (places > 0 || alwaysPoint) {
            out.append('.');
        }
        for (int i = 0; i < places; i++) {
            out.append(digits.at(from + i));
        }
        return out;
    }

    private static String sign(double x) {
        return Binary64.isNegative(x) ? "-" : "";
    }

    private static String nonFinite(double x) {
        return Double.isNaN(x) ? "nan" : x > 0 ? "inf" : "-inf";
    }
}
