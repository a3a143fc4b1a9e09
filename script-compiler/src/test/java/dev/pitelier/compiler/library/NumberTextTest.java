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
class NumberTextTest {
    @Property(seed = "3")
    void numbersAreReadAsByCPython(@ForAll("readings") List<String> cases) throws IOException {
        Agreement.check("", cases);
    }

    @Property(seed = "4")
    void numbersAreWrittenAndRoundedAsByCPython(@ForAll("writings") List<String> cases) throws IOException {
        Agreement.check("import math", cases);
    }

    @Provide
    Arbitrary<List<String>> readings() {
        Arbitrary<String> digits = oneOf("0¦0¦1¦7¦9¦25¦8000000000001¦_¦٣");
        Arbitrary<String> stray = oneOf("¦¦¦¦¦¦ ¦-¦+¦.¦_¦x¦\\n");
        return batchOf(Arbitraries.oneOf(
                fill(
                        "int('%s%s%s%s', %s)",
                        stray, oneOf("¦¦0x¦0B¦0o¦z"), upTo(4, digits, ""), stray, oneOf("0¦2¦8¦10¦16¦32¦36")),
                fill(
                        "float('%s%s%s%s%s%s')",
                        stray,
                        upTo(4, digits, ""),
                        oneOf("¦."),
                        upTo(4, digits, ""),
                        oneOf("¦¦e¦e5¦E-320¦e+300¦e-1_0"),
                        stray),
                fill(
                        "float.fromhex('%s%s%s%s')",
                        stray, oneOf("¦0x"), upTo(5, oneOf("0¦1¦f¦.¦0000008"), ""), oneOf("¦p¦p3¦P-1070¦p+1000"))));
    }

    @Provide
    Arbitrary<List<String>> writings() {
        Arbitrary<String> small = Arbitraries.integers().between(-20, 20).map(Object::toString);
        return batchOf(Arbitraries.oneOf(
                fill("(x := %s, x.hex(), math.frexp(x), math.modf(x), math.ulp(x), x.as_integer_ratio())", floats()),
                fill("round(%s, %s)", Arbitraries.oneOf(floats(), integers()), small),
                fill("math.%s(%s, %s)", oneOf("fmod¦remainder¦nextafter"), floats(), floats()),
                fill("math.fsum([%s])", upTo(5, floats(), ", ")),
                fill(
                        "(n := %s, bin(n), oct(n), hex(n), n.to_bytes(%s, 'little', signed=True))",
                        integers(), oneOf("1¦4¦8¦13"))));
    }
}
