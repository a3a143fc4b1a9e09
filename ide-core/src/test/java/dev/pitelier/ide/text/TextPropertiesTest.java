package dev.pitelier.ide.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextPropertiesTest {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "bc", " ", "\n", "\r\n", "\r", "é", "🎮", "\uFEFF", "x = 1\n")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    private static List<Splice> randomSplices(int length, Random random, Supplier<String> insert) {
        var splices = new ArrayList<Splice>();
        for (int from = random.nextInt(6); from <= length; ) {
            int to = Math.min(length, from + random.nextInt(5));
            splices.add(new Splice(from, to, insert.get()));
            from = to + random.nextInt(8) + (to == from ? 1 : 0);
        }
        return splices;
    }

    @Property(seed = "1")
    void theSplicesBetweenTwoTextsTurnOneIntoTheOther(@ForAll("texts") String before, @ForAll("texts") String after) {
        assertThat(Splice.apply(before, Splice.between(before, after))).isEqualTo(after);
    }

    @Property(seed = "2")
    void anEditShowsAsTheEditorMadeIt(@ForAll("texts") String stored, @ForAll long seed) {
        var random = new Random(seed);
        String shown = EditorText.shown(stored);
        List<Splice> changes = randomSplices(
                shown.length(), random, () -> List.of("", "q", "\n").get(random.nextInt(3)));

        assertThat(EditorText.shown(EditorText.edit(stored, changes))).isEqualTo(Splice.apply(shown, changes));
    }

    @Property(seed = "3")
    void rebasedTypingKeepsEveryInsertionAndEveryDeletion(@ForAll long seed) {
        var random = new Random(seed);
        var next = new AtomicInteger('一');
        Supplier<String> unique = () -> String.valueOf((char) next.getAndIncrement());
        String base = Stream.generate(unique).limit(random.nextInt(30)).collect(Collectors.joining());
        List<Splice> mine = randomSplices(base.length(), random, () -> random.nextBoolean() ? "" : unique.get());
        List<Splice> theirs = randomSplices(base.length(), random, () -> random.nextBoolean() ? "" : unique.get());
        String myText = Splice.apply(base, mine);
        String theirText = Splice.apply(base, theirs);

        String merged = Splice.apply(theirText, Rebase.over(mine, theirs));

        // What is left of each side's text stands in the merge, in its order.
        assertThat(only(merged, myText)).isEqualTo(only(myText, theirText + without(myText, base)));
        assertThat(only(merged, theirText)).isEqualTo(only(theirText, myText + without(theirText, base)));
        assertThat(without(merged, myText + theirText)).isEmpty();
    }

    private static String only(String text, String kept) {
        return without(text, without(text, kept));
    }

    private static String without(String text, String dropped) {
        return text.chars()
                .filter(c -> dropped.indexOf(c) < 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @Example
    void typingKeepsTheMarkAndTheLineEnds() {
        assertThat(EditorText.edit("\uFEFFa\r\nb\r\n", List.of(new Splice(3, 3, "\nc"))))
                .isEqualTo("\uFEFFa\r\nb\r\nc\r\n");
    }
}
