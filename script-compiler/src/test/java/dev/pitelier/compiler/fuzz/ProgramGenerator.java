package dev.pitelier.compiler.fuzz;

import java.util.List;
import java.util.Random;

/** Writes a random program that always ends, and prints all that it does. One seed gives one program. */
final class ProgramGenerator {
    private static final int FUNCTIONS = 8;
    private static final int MAX_DEPTH = 3;

    private static final String PRELUDE = """
            def t(value):
                print("t", value)
                return value
            def spread(*values, k):
                return sum(values) - k
            class Box:
                n = 4
            class Guard:
                def __init__(self, swallow): self.swallow = swallow
                def __enter__(self): return 6
                def __exit__(self, kind, error, traceback):
                    print("exit", repr(error))
                    return self.swallow
            def attempt(f, *arguments):
                try:
                    result = f(*arguments)
                    if hasattr(result, "send"):
                        print("yielded", next(result))
                        while True:
                            print("yielded", result.send(3))
                    print("returned", result)
                except Exception as error:
                    print(type(error).__name__, error, repr(error.__context__))
            box = Box()
            """;

    private static final String VARIABLES = "i0, i1, i2, f0, f1, s0, s1, l0, l1, d0, d1";

    // What is stored is cut to size, so that loops cannot make it grow.
    private static final List<String> LINES = ExpressionGenerator.split("""
            print($a);print($a, $a);print($i, $f);print($s);$I = $i % 10**25;$I = $I = $i % 9;$I += $i % 99;$I -= 1
            $I //= $i;$I ^= $i % 2**70;$F = $f;$F += $f;$F *= 0.5;$S = $s[:12];$S += $s[:2];$L = [k % 99 for k in $l[:6]]
            $L[$i % 3] = $i % 99;$L[0] += $i % 99;$L[1:$i % 4] = [$i % 9];$D[$i % 5] = $i % 99;box.n = $i % 999
            box.n += 1;$I, $I = $I, $i % 999;$I, *$L = $l[:5];$I, $L[$I % 2] = $l[:2];$L.sort();$L.reverse()
            print($L.pop());$D.pop($i % 5, 0);print($a + $a);print($a < $a);print(len($a));print($a[$a]);print(-$a)
            assert $b, $s""");

    private final Random random;
    private final ExpressionGenerator expressions;
    private final StringBuilder out = new StringBuilder(PRELUDE);

    /** Where a statement stands, which decides what it may be. */
    private record Place(int depth, boolean inLoop, boolean yields) {
        Place inner() {
            return new Place(depth + 1, inLoop, yields);
        }

        Place loopBody() {
            return new Place(depth + 1, true, yields);
        }
    }

    private ProgramGenerator(long seed) {
        random = new Random(new Random(seed).nextLong());
        expressions = new ExpressionGenerator(random);
    }

    static String program(long seed) {
        ProgramGenerator generator = new ProgramGenerator(seed);
        for (int i = 0; i < FUNCTIONS; i++) {
            generator.function();
        }
        return generator.out.toString();
    }

    private void function() {
        out.append("def f(").append(VARIABLES).append("):\n");
        Place body = new Place(1, false, random.nextInt(4) == 0);
        for (int i = 0; i < 4; i++) {
            // Most of a function would never run if the first error ended it.
            line(body, "try:");
            block(body.inner());
            line(body, "except Exception as error: print(type(error).__name__, error)");
        }
        line(body, "return " + VARIABLES);
        out.append("attempt(f, 1, -7, 2**40, 1.5, -0.25, 'ab', 'x y', [1, 2, 3], [5, 0], {1: 1}, {})\n");
    }

    private void line(Place place, String template) {
        out.repeat("    ", place.depth()).append(expressions.fill(template)).append('\n');
    }

    private void block(Place place) {
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            statement(place);
        }
    }

    private void clause(Place place, String header) {
        line(place, header);
        block(place.inner());
    }

    private void sometimes(Place place, String header) {
        if (random.nextBoolean()) {
            clause(place, header);
        }
    }

    private void statement(Place place) {
        switch (random.nextInt(place.depth() > MAX_DEPTH + 1 ? 9 : 17)) {
            case 0 -> line(place, "if $b: " + expressions.oneOf(jumps(place)));
            case 1 -> line(place, place.yields() ? "$I = $i % 99 + (yield $a)" : "print($a)");
            case 9 -> {
                clause(place, "if $a:");
                sometimes(place, "elif $b:");
                sometimes(place, "else:");
            }
            case 10 -> loop(place, expressions.oneOf(List.of("for $I in $l[:3]:", "for $I, $S in enumerate($s[:3]):")));
            case 11 -> {
                String turns = "turns" + out.length();
                line(place, turns + " = 0");
                loop(place, "while (%1$s := %1$s + 1) < 4 and $b:".formatted(turns));
            }
            case 12, 13 -> attempt(place);
            case 14 -> clause(place, expressions.oneOf(List.of("with Guard($b):", "with Guard(0), Guard($b) as $I:")));
            case 15 -> match(place);
            case 16 -> closure(place);
            default -> line(place, expressions.oneOf(LINES));
        }
    }

    private static List<String> jumps(Place place) {
        List<String> anywhere = List.of("return $a", "raise KeyError($i)", "raise", "del $I", "del $L[0]");
        return place.inLoop()
                ? List.of("break", "continue", "break", "continue", "return $a", "raise KeyError")
                : anywhere;
    }

    private void loop(Place place, String header) {
        line(place, header);
        block(place.loopBody());
        sometimes(place, "else:");
    }

    private void attempt(Place place) {
        clause(place, "try:");
        if (random.nextInt(3) == 0) {
            clause(place, "finally:");
            return;
        }
        sometimes(place, "except (KeyError, ZeroDivisionError):");
        clause(place, "except Exception as error:");
        sometimes(place, "else:");
        sometimes(place, "finally:");
    }

    private void match(Place place) {
        line(place, "match $a:");
        List<String> patterns = ExpressionGenerator.split(
                "0 | 1 | 'a';[];[_, *_, 2];[first, *rest] if first > $i;{1: value};str() | float();int(n) if n < $i;True");
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            clause(place.inner(), "case " + expressions.oneOf(patterns) + ":");
        }
        sometimes(place.inner(), "case _:");
    }

    private void closure(Place place) {
        out.repeat("    ", place.depth()).append(expressions.fillWithoutAssigning("def inner(i2=$i % 99):\n"));
        Place body = new Place(place.depth() + 1, false, random.nextInt(3) == 0);
        line(body, "nonlocal i0, i1, f0, f1, s0, s1, l0, l1");
        block(body);
        line(place, "attempt(inner)");
    }
}
