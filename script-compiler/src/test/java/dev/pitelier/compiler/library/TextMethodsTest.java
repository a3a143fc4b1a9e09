package dev.pitelier.compiler.library;

import static dev.pitelier.compiler.library.Agreement.batchOf;
import static dev.pitelier.compiler.library.Agreement.fill;
import static dev.pitelier.compiler.library.Agreement.oneOf;
import static dev.pitelier.compiler.library.Agreement.upTo;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 1, shrinking = ShrinkingMode.OFF)
class TextMethodsTest {
    @Property(seed = "5")
    void methodsOfStrAndBytesAgreeWithCPython(@ForAll("calls") List<String> cases) throws IOException {
        Agreement.check("def raw(text): return text.encode()", cases);
    }

    @Property(seed = "6")
    void anyBytesAreDecodedAsByCPython(@ForAll("decodings") List<String> cases) throws IOException {
        Agreement.check("", cases);
    }

    @Provide
    Arbitrary<List<String>> calls() {
        return batchOf(oneOf("str¦raw").flatMap(kind -> {
            Arbitrary<String> letter = oneOf("a¦a¦b¦A¦ ¦ ¦\\n¦\\r¦\\t¦\\x1c¦1¦-¦ß¦Σ¦😀");
            Arbitrary<String> text = fill(kind + "('%s')", upTo(9, letter, ""));
            Arbitrary<String> part = fill(kind + "('%s')", upTo(2, letter, ""));
            Arbitrary<String> number = oneOf("-9¦-2¦-1¦0¦1¦2¦3¦6¦11");
            return Arbitraries.oneOf(
                    fill(
                            "%s.%s(%s, %s)",
                            text, oneOf("find¦rfind¦index¦count¦startswith¦endswith"), part, upTo(2, number, ", ")),
                    fill("%s.%s(%s, %s)", text, oneOf("split¦rsplit"), Arbitraries.oneOf(part, oneOf("None")), number),
                    fill(
                            "%s.%s(%s)",
                            text, oneOf("strip¦lstrip¦rstrip¦partition¦rpartition¦removeprefix¦removesuffix"), part),
                    fill("%s.%s(%s)", text, oneOf("center¦zfill¦expandtabs¦splitlines"), number),
                    fill("%s.replace(%s, %s, %s)", text, part, part, number),
                    fill(
                            "%s.%s()",
                            text,
                            oneOf("lower¦upper¦title¦capitalize¦swapcase¦istitle¦islower¦isspace¦isalnum¦strip")));
        }));
    }

    @Provide
    Arbitrary<List<String>> decodings() {
        return batchOf(fill(
                "bytes.fromhex('%s').decode('%s', '%s')",
                upTo(6, oneOf("00¦00¦41¦80¦90¦a0¦bf¦c2¦d8¦dc¦e0¦ed¦f0¦f4¦fffe¦e282ac"), ""),
                oneOf("utf-8¦utf-8¦ascii¦utf-16¦utf-16-be¦utf-32"),
                oneOf("strict¦replace¦ignore¦backslashreplace")));
    }
}
