package dev.pitelier.engine.saving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.scripting.data.PlainData;
import dev.pitelier.engine.testing.TestGame;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavingTest {
    private final FaultyStore store = new FaultyStore();

    private static final class FaultyStore implements SaveStore {
        final Set<String> unwritable = new HashSet<>();
        int failingReads;

        private final SaveStore memory = SaveStore.inMemory();

        @Override
        public byte[] read(String name) {
            if (failingReads > 0) {
                failingReads--;
                throw new IllegalStateException("The file is in use.");
            }
            return memory.read(name);
        }

        @Override
        public void write(String name, byte[] bytes) {
            if (unwritable.contains(name)) {
                throw new IllegalStateException("The disk is full.");
            }
            memory.write(name, bytes);
        }
    }

    private TestGame play(String statements) {
        return TestGame.ready("Node", statements).with(builder -> builder.saves(store));
    }

    @Provide
    Arbitrary<String> literals() {
        Arbitrary<String> single = Arbitraries.oneOf(
                Arbitraries.of(
                        "None",
                        "True",
                        "False",
                        "-0.0",
                        "float('inf')",
                        "'é😀\\ud800'",
                        "''",
                        "pite.Vec2(1, 2.5)",
                        "{1, 'a'}",
                        "frozenset()"),
                Arbitraries.bigIntegers()
                        .between(BigInteger.TWO.pow(70).negate(), BigInteger.TWO.pow(70))
                        .map(String::valueOf),
                Arbitraries.doubles().map(String::valueOf));
        return Arbitraries.recursive(
                () -> single,
                inner -> Combinators.combine(
                                Arbitraries.of("[%s, %s]", "(%s, %s)", "{(1, 2): %s, 'b': %s}"), inner, inner)
                        .as(String::format),
                0,
                3);
    }

    @Property(tries = 40, seed = "1")
    void plainDataComesBackInTheNextGameAsItWas(@ForAll("literals") String literal) {
        List<String> saved = play("data = " + literal + "\npite.save('slot', data)\nprint(ascii(data))")
                .console();

        assertThat(play("print(ascii(pite.load('slot', 'missing')))").console()).isEqualTo(saved);
    }

    @Test
    void aMissingOrDeletedSaveGivesTheDefault() {
        assertThat(play("""
                print(pite.load("slot"), pite.save("slot", 1), pite.load("slot"), pite.delete_save("slot"), pite.load("slot", 7))
                """).console()).containsExactly("None True 1 None 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pite.save("slot", [self])                    | A save cannot hold a Script
            a = []; a.append(a); pite.save("slot", a)    | Does it contain itself?
            pite.save("slot", "x" * 3_000_000)           | larger than the limit of 2 MB
            pite.save("../slot", 2)                      | A save's name has
            """)
    void whatCannotBeSavedIsRefusedAndTheOldSaveStays(String statement, String message) {
        play("pite.save('slot', 1)").console();

        assertThat(play(statement).messages()).singleElement().asString().contains("node.py:4", message);
        assertThat(play("print(pite.load('slot'))").console()).containsExactly("1");
    }

    @Test
    void aSaveFromANewerReleaseIsKeptAside() {
        byte[] newer = new BinaryWriter("PTLRSAVE", PlainData.VERSION + 1).toBytes();
        store.write("slot", newer);

        TestGame game = play("print(pite.load('slot', 0))\npite.save('slot', 1)");

        assertThat(game.printed()).containsExactly("0");
        assertThat(game.messages()).singleElement().asString().contains("Update Pitelier");
        assertThat(store.read("slot-unreadable")).isEqualTo(newer);
    }

    @Test
    void aFullDeviceIsAWarningAndTheGameGoesOn() {
        store.unwritable.add("slot");

        TestGame game = play("print(pite.save('slot', 1))");

        assertThat(game.printed()).containsExactly("False");
        assertThat(game.messages()).singleElement().asString().contains("The disk is full.");
    }

    @Test
    void aSaveThatTheDeviceCouldNotReadIsLeftAloneUntilItIsRead() {
        play("pite.save('slot', 1000)").console();
        store.failingReads = 1;

        TestGame game = play("""
                print(pite.load("slot", 0), pite.save("slot", 5), pite.delete_save("slot"), pite.save("other", 5))
                print(pite.load("slot", 0), pite.save("slot", 1005), pite.load("slot", 0))
                """);

        assertThat(game.printed()).containsExactly("0 False None True", "1000 True 1005");
        assertThat(game.messages())
                .satisfiesExactly(
                        message -> assertThat(message).contains("The file is in use."),
                        message -> assertThat(message).contains("node.py:4", "until pite.load has read it"));
    }

    @Test
    void aDamagedSaveOfWhichNoCopyCouldBeKeptIsLeftAlone() {
        store.write("slot", new byte[] {1});
        store.unwritable.add("slot-unreadable");

        TestGame game = play("print(pite.load('slot', 0), pite.save('slot', 5))");

        assertThat(game.printed()).containsExactly("0 False");
        assertThat(game.messages()).noneMatch(message -> message.contains("A copy is kept"));
        assertThat(store.read("slot")).containsExactly(1);
    }

    @Test
    void eachDamagedSaveIsKeptOnce() {
        for (byte content = 1; content <= 2; content++) {
            store.write("slot", new byte[] {content});
            play("pite.load('slot'); pite.load('slot')").printed();
        }

        assertThat(store.read("slot-unreadable")).containsExactly(1);
        assertThat(store.read("slot-unreadable-2")).containsExactly(2);
        assertThat(store.read("slot-unreadable-3")).isNull();
    }

    @Test
    void damageThatPutsAListInASetIsDamageLikeAnyOther() {
        BinaryWriter out = new BinaryWriter("PTLRSAVE", PlainData.VERSION);
        for (int each : new int[] {'s', 1, 'l', 0}) {
            out.count(each);
        }
        store.write("slot", out.toBytes());

        assertThat(play("print(pite.load('slot', 0))").printed()).containsExactly("0");
        assertThat(store.read("slot-unreadable")).isEqualTo(out.toBytes());
    }
}
