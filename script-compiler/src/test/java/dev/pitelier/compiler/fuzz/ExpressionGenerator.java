package dev.pitelier.compiler.fuzz;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in templates, where $i, $f, $s, $l, $d and $b stand for an expression of type int, float, str, list of int,
 * dict and bool, $a for any of these, $n for a small number, and $I to $D for a variable.
 * An expression may raise, but cannot grow far.
 */
final class ExpressionGenerator {
    private static final Pattern HOLE = Pattern.compile("\\$([a-zA-Z])");
    private static final String TYPES = "ifsldb";

    private static final Map<Character, List<String>> LEAVES = Map.of(
            'i', split("$I;$I;$I;$I;0;1;2;3;7;(-1);(-5);255;2147483647;(-2147483648);9007199254740993;(10**20);box.n"),
            'f', split("$F;$F;$F;0.5;(-2.25);0.1;1e16;3.0;(-0.0);1e-7;2.675;1e300"),
            's', split("$S;$S;$S;'';'a';'Ab c';' 12 ';'é😀x';'a,b,,c';\"it's\\n\""),
            'l', split("$L;$L;$L;[];[3, 1, 2];[0, -4, 8, 8]"),
            'd', split("$D;$D;{};{1: 2, 0: 5}"),
            'b', split("True;False;($I > 0);($I % 2 == 0);bool($L)"));

    private static final Map<Character, List<String>> BRANCHES = Map.of(
            'i', split("""
                    ($i + $i);($i - $i);($i * $i);($i // $i);($i % $i);($i & $i);($i | $i);($i ^ $i);(-$i);(~$i)
                    ($i + $i * $i - $i);($i << $i % 70);($i >> $i % 70);($i ** ($i % 4));abs($i);len($l);len($s);sum($l)
                    max($i, $i);min($l, default=$i);$l[$i % 3];$l[-1];$d.get($i, $i);$d[$i];t($i);($b + $b);hash($i)
                    ($i if $b else $i);($i and $i);($i or $i);($I := $i % 1000);int($f % 1e18);round($f % 1e18)
                    round($i, $i % 4 - 3);$s.find($s);$s.count($s);(lambda a, b=$i: a - b)($i);sum(k * $I for k in $l)
                    pow($i, $i % 9, $i);divmod($i, $i)[1];$i .bit_length();spread(*$l, k=$i);int($s);hash(($i, $f))"""),
            'f', split("""
                    ($f + $f);($f - $i);($f * $f);($f / $f);($i / $i);($f // $f);($f % $f);($i % $f);(-$f);abs($f)
                    float($i);round($f, $i % 5);($f if $b else $f);t($f);max($f, $f);float(repr($f));sum([$f, $f, $f])"""),
            's', split("""
                    ($s + $s);($s * ($i % 3));str($a);repr($a);$s[$i % 2];$s[$i:$i];$s[::$i % 3 - 3];$s.upper();$s.title()
                    $s.strip();$s.replace($s, $s);$s.join($s.split(','));$s.center($i % 9, '*');f"{ $a}|{ $s!r:>6}"
                    f"{ $i:+,}{ $i:#x}";f"{ $f:.{ $i % 6}f}{ $f:g}{ $f:10.3e}";('%5d %s %.2f' % ($i, $s, $f));t($s);($s or $s)
                    $s.partition($s)[2];''.join(sorted($s));ascii($s);$s.encode().hex();hex($i);$s.zfill($i % 7)"""),
            'l', split("""
                    [$i, $i];[$i, *$l, $i];($l + $l);($l * ($i % 3));$l[$i:];$l[$i % 5:$i % 5 - 5:-1];sorted($l);t($l)
                    sorted($l, key=lambda v: v % 3, reverse=$b);[k + $i for k in $l];[k for k in $l if k < $i];list($d)
                    [j * k for j in $l for k in range(j % 3)];list(range($i % 7, $i % 9, $i % 3 + 1));list(set($l))
                    list(reversed($l));[g() for g in [lambda: k for k in $l]];list(map(abs, $l));list($d.values())
                    [a - b for a, b in zip($l, $l)];($l if $b else $l);[ord(c) for c in $s];list({$i, $i, $i, $i, $i, $i});list({$n + $n, -$n, $n * 3, $n});list({$n, $n, $n})
                    list({$n, $n, $n, $n, $n, $n, $n});[k for k in {$n, $n, $n, $n, $n}]"""),
            'd', split("{$i: $i, $i: $i};{**$d, $i: $i};($d | $d);{k: $i for k in $l};dict(enumerate($l));t($d)"),
            'b', split("""
                    ($i < $i);($i <= $i < $i);($i == $f);($f > $i);($s < $s);($l <= $l);($a == $a);($a != $a);(not $a)
                    ($i in $l);($s not in $s);($i in $d);($b and $b);($b or $b and not $b);any(k > $I for k in $l);t($b)
                    $s.isdigit();$s.startswith($s);($i in (0, 1, 2));isinstance($a, (int, str))"""));

    private final Random random;

    ExpressionGenerator(Random random) {
        this.random = random;
    }

    static List<String> split(String templates) {
        return List.of(templates.split("[;\n]", -1));
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String fill(String template) {
        return fill(template, 3, true);
    }

    /** For where := cannot stand. */
    String fillWithoutAssigning(String template) {
        return fill(template, 2, false);
    }

    private String fill(String template, int depth, boolean mayAssign) {
        boolean innerMayAssign = mayAssign && !template.contains(" for ") && !template.contains("lambda");
        return HOLE.matcher(template)
                .replaceAll(hole ->
                        Matcher.quoteReplacement(expression(hole.group(1).charAt(0), depth, innerMayAssign)));
    }

    private String expression(char hole, int depth, boolean mayAssign) {
        if (Character.isUpperCase(hole)) {
            return Character.toLowerCase(hole) + Integer.toString(random.nextInt(hole == 'I' ? 3 : 2));
        }
        if (hole == 'n') {
            return Integer.toString(random.nextInt(-3, 100));
        }
        char type = hole == 'a' ? TYPES.charAt(random.nextInt(TYPES.length())) : hole;
        String template = oneOf((depth <= 0 || random.nextInt(5) < 2 ? LEAVES : BRANCHES).get(type));
        return fill(!mayAssign && template.contains(":=") ? "$I" : template, depth - 1, mayAssign);
    }
}
