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
class RegexTest {
    @Property(seed = "10")
    void patternsMatchAsInCPython(@ForAll("searches") List<String> cases) throws IOException {
        Agreement.check("""
                import re
                def search(pattern, text, flags):
                    return [found.regs for found in re.finditer(pattern, text, flags)], re.fullmatch(pattern, text, flags)
                """, cases);
    }

    @Property(seed = "11")
    void brokenPatternsAndReplacementsGetCPythonsError(@ForAll("fragments") List<String> cases) throws IOException {
        Agreement.check("import re", cases);
    }

    @Provide
    Arbitrary<List<String>> searches() {
        return batchOf(fill(
                "search(%s, '%s', %s)",
                patterns(2).map(Agreement::quote),
                upTo(8, oneOf("a¦a¦b¦b¦A¦1¦ ¦\\n¦é¦😀"), ""),
                oneOf("0¦0¦re.I¦re.M | re.S¦re.A")));
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        Arbitrary<String> syntax = oneOf("a¦(¦(¦)¦)¦[¦]¦^¦-¦|¦*¦?¦{¦}¦2¦,¦\\¦\\d¦\\x¦(?¦(?P<n>¦(?P=¦(?<¦(?(¦i¦:¦=¦#¦1");
        Arbitrary<String> template = oneOf("x¦\\¦\\¦1¦2¦0¦7¦g¦<¦>¦n¦\\g<");
        return batchOf(Arbitraries.oneOf(
                fill("re.findall(%s, 'a-2]a{')", upTo(6, syntax, "").map(Agreement::quote)),
                fill("re.sub('(?P<n>a)', %s, 'bab')", upTo(5, template, "").map(Agreement::quote))));
    }

    private static Arbitrary<String> patterns(int depth) {
        Arbitrary<String> atom = oneOf("a¦a¦b¦.¦É¦\\w¦\\d¦\\S¦[ab]¦[^a]¦[A-b\\s]");
        if (depth > 0) {
            atom = Arbitraries.oneOf(atom, atom, fill("(%s%s)", oneOf("¦¦?:¦?>"), patterns(depth - 1)));
        }
        Arbitrary<String> repeated = fill("%s%s", atom, oneOf("¦¦¦¦*¦+¦?¦*?¦+?¦??¦{2}¦{1,2}¦{,2}?"));
        Arbitrary<String> place = oneOf("^¦$¦\\b¦\\B¦\\Z¦|¦|¦|¦(?=a)¦(?!b)¦(?<=a)¦(?<!\\w)");
        return upTo(4, Arbitraries.oneOf(repeated, repeated, repeated, place), "");
    }
}
