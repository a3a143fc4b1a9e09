package dev.pitelier.vm.text;

import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.LetterCase;
import dev.pitelier.vm.unicode.Unicode;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The methods of str, bytes and bytearray that classify characters and change their case. */
final class CaseMethods {
    private static final int CAPITAL_SIGMA = 0x3a3;
    private static final char FINAL_SIGMA = 0x3c2;

    /** Picks the mapping for one character. Null leaves it as it is. */
    private interface Rule {
        @Nullable
        LetterCase choose(int code, boolean first, boolean afterCased);
    }

    private CaseMethods() {}

    static <T> void declare(TypeBuilder<T> t) {
        declareMapping(t, "lower", (code, first, afterCased) -> LetterCase.LOWER);
        declareMapping(t, "upper", (code, first, afterCased) -> LetterCase.UPPER);
        declareMapping(t, "capitalize", (code, first, afterCased) -> first ? LetterCase.TITLE : LetterCase.LOWER);
        declareMapping(t, "title", (code, first, afterCased) -> afterCased ? LetterCase.LOWER : LetterCase.TITLE);
        declareMapping(
                t,
                "swapcase",
                (code, first, afterCased) -> Unicode.has(code, Unicode.UPPER)
                        ? LetterCase.LOWER
                        : Unicode.has(code, Unicode.LOWER) ? LetterCase.UPPER : null);
        declareTest(t, "isalpha", Unicode.ALPHA);
        declareTest(t, "isalnum", Unicode.ALPHANUMERIC);
        declareTest(t, "isdigit", Unicode.DIGIT);
        declareTest(t, "isspace", Unicode.SPACE);
        t.def0("isascii", (vm, self) -> all(vm, self, code -> code < 0x80));
        t.def0("islower", (vm, self) -> casedOnlyAs(vm, self, Unicode.LOWER));
        t.def0("isupper", (vm, self) -> casedOnlyAs(vm, self, Unicode.UPPER));
        t.def0("istitle", CaseMethods::isTitle);
    }

    static void declareForStr(TypeBuilder<PyStr> t) {
        declareMapping(t, "casefold", (code, first, afterCased) -> LetterCase.FOLDED);
        declareTest(t, "isdecimal", Unicode.DECIMAL);
        declareTest(t, "isnumeric", Unicode.NUMERIC);
        t.def0("isprintable", (vm, self) -> all(vm, self, code -> Unicode.has(code, Unicode.PRINTABLE)));
        t.def0("isidentifier", (vm, self) -> Unicode.isIdentifier(TextKind.scan(vm, self)));
    }

    private static <T> void declareMapping(TypeBuilder<T> t, String name, Rule rule) {
        t.def0(name, (vm, self) -> map(vm, self, rule));
    }

    private static <T> void declareTest(TypeBuilder<T> t, String name, int properties) {
        t.def0(name, (vm, self) -> {
            TextKind kind = TextKind.of(self);
            return !TextKind.text(self).isEmpty() && all(vm, self, code -> kind.has(code, properties));
        });
    }

    private static boolean all(Vm vm, Object self, IntPredicate test) {
        String text = TextKind.scan(vm, self);
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            if (!test.test(text.codePointAt(at))) {
                return false;
            }
        }
        return true;
    }

    private static boolean casedOnlyAs(Vm vm, Object self, int wanted) {
        TextKind kind = TextKind.of(self);
        return all(vm, self, code -> !kind.has(code, Unicode.CASED & ~wanted))
                && !all(vm, self, code -> !kind.has(code, wanted));
    }

    private static boolean isTitle(Vm vm, Object self) {
        TextKind kind = TextKind.of(self);
        boolean[] afterCased = {false};
        IntPredicate fits = code -> {
            boolean misplaced = kind.has(code, afterCased[0] ? Unicode.UPPER | Unicode.TITLE : Unicode.LOWER);
            afterCased[0] = kind.has(code, Unicode.CASED);
            return !misplaced;
        };
        return all(vm, self, fits) && !all(vm, self, code -> !kind.has(code, Unicode.CASED));
    }

    private static Object map(Vm vm, Object self, Rule rule) {
        TextKind kind = TextKind.of(self);
        String text = TextKind.scan(vm, self);
        LetterCase usual = rule.choose('a', false, false);
        String ascii = usual == rule.choose('A', true, true) && usual != null ? usual.mapAscii(text) : null;
        if (ascii != null) {
            return kind.make(ascii);
        }
        StringBuilder out = new StringBuilder(text.length());
        boolean afterCased = false;
        for (int at = 0; at < text.length(); ) {
            int code = text.codePointAt(at);
            LetterCase mapping = kind == TextKind.STR || code < 0x80 ? rule.choose(code, at == 0, afterCased) : null;
            if (mapping == null) {
                out.appendCodePoint(code);
            } else if (code == CAPITAL_SIGMA && mapping == LetterCase.LOWER && endsWord(text, at)) {
                out.append(FINAL_SIGMA);
            } else {
                mapping.append(out, code);
            }
            afterCased = kind.has(code, Unicode.CASED);
            at += Character.charCount(code);
        }
        return kind.make(out.toString());
    }

    /** Unicode's Final_Sigma condition. */
    private static boolean endsWord(String text, int at) {
        int before = at;
        while (before > 0 && Unicode.has(text.codePointBefore(before), Unicode.CASE_IGNORABLE)) {
            before -= Character.charCount(text.codePointBefore(before));
        }
        int after = at + 1;
        while (after < text.length() && Unicode.has(text.codePointAt(after), Unicode.CASE_IGNORABLE)) {
            after += Character.charCount(text.codePointAt(after));
        }
        return before > 0
                && Unicode.has(text.codePointBefore(before), Unicode.CASED)
                && (after == text.length() || !Unicode.has(text.codePointAt(after), Unicode.CASED));
    }
}
