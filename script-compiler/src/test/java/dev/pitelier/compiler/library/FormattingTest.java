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
class FormattingTest {
    @Property(seed = "1")
    void formatSpecificationsAgreeWithCPython(@ForAll("specifications") List<String> cases) throws IOException {
        Agreement.check("", cases);
    }

    @Property(seed = "2")
    void percentAndBraceTemplatesAgreeWithCPython(@ForAll("templates") List<String> cases) throws IOException {
        Agreement.check("", cases);
    }

    @Provide
    Arbitrary<List<String>> specifications() {
        return batchOf(fill(
                "format(%s, '%s%s%s%s%s%s%s')",
                values(),
                oneOf("¦¦¦<¦^¦=¦0=¦*>¦0<¦😀^"),
                oneOf("¦¦¦+¦-¦ "),
                oneOf("¦¦¦¦z¦#¦0¦#0"),
                oneOf("¦1¦8¦13¦24"),
                oneOf("¦¦¦,¦_"),
                oneOf("¦¦¦¦.0¦.1¦.3¦.17¦.30"),
                oneOf("¦¦¦d¦b¦o¦x¦X¦n¦e¦E¦f¦F¦g¦G¦%¦s")));
    }

    @Provide
    Arbitrary<List<String>> templates() {
        Arbitrary<String> field = fill(
                "%s'%%%s%s%s%s' %% (%s,)",
                oneOf("¦¦¦b"),
                upTo(3, oneOf("-¦+¦ ¦#¦0"), ""),
                oneOf("¦3¦12"),
                oneOf("¦¦.¦.2¦.20"),
                oneOf("d¦i¦o¦x¦X¦e¦f¦F¦g¦G¦s¦r¦a¦c"),
                values());
        Arbitrary<String> percents =
                fill("'%s' %% %s", upTo(6, oneOf("%¦%¦s¦d¦(k)¦(¦*¦.¦2¦ "), ""), oneOf("()¦1¦(3, 4)¦{'k': 5}¦[6]"));
        Arbitrary<String> braces =
                fill("'%s'.format('ab', 4, k=[7])", upTo(7, oneOf("{¦{¦}¦}¦{}¦0¦1¦k¦[0]¦[¦]¦.¦.real¦:¦!¦!r¦>"), ""));
        return batchOf(Arbitraries.oneOf(field, percents, braces));
    }

    private static Arbitrary<String> values() {
        return Arbitraries.oneOf(floats(), floats(), integers(), oneOf("True¦''¦'a😀c'¦b'z'"));
    }
}
