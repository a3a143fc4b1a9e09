package dev.pitelier.compiler.library;

import static dev.pitelier.compiler.library.Agreement.batchOf;
import static dev.pitelier.compiler.library.Agreement.fill;
import static dev.pitelier.compiler.library.Agreement.floats;
import static dev.pitelier.compiler.library.Agreement.integers;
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
class JsonTest {
    @Property(seed = "7")
    void valuesAreWrittenAndReadBackAsByCPython(@ForAll("roundTrips") List<String> cases) throws IOException {
        Agreement.check("import json", cases);
    }

    @Property(seed = "8")
    void brokenTextGetsCPythonsError(@ForAll("fragments") List<String> cases) throws IOException {
        Agreement.check("import json", cases);
    }

    @Provide
    Arbitrary<List<String>> roundTrips() {
        return batchOf(fill(
                "(text := json.dumps(%s, %s), json.loads(text))",
                values(3), oneOf("¦indent=2¦indent=0¦ensure_ascii=False¦separators=(',', ':')¦skipkeys=True")));
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        Arbitrary<String> token =
                oneOf("[¦[¦]¦{¦}¦,¦:¦ ¦\n¦\"¦\"k\"¦{\"k\":¦\\¦\\n¦\\u00e9¦\\ud83d¦\\u1¦0¦12¦-¦.¦e¦null¦tru¦NaN");
        return batchOf(fill("json.loads(%s)", upTo(7, token, "").map(Agreement::quote)));
    }

    private static Arbitrary<String> values(int depth) {
        Arbitrary<String> text =
                upTo(4, oneOf("a¦\"¦\\¦/¦\n¦\b¦\0¦\177¦é¦😀"), "").map(Agreement::quote);
        Arbitrary<String> scalar = Arbitraries.oneOf(text, floats(), integers(), oneOf("None¦True¦False¦()"));
        if (depth == 0) {
            return scalar;
        }
        Arbitrary<String> inner = values(depth - 1);
        return Arbitraries.oneOf(
                scalar, fill("[%s]", upTo(3, inner, ", ")), fill("{%s}", upTo(3, fill("%s: %s", scalar, inner), ", ")));
    }
}
