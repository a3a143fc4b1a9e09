package dev.pitelier.assets.fonts;

import java.lang.Character.UnicodeBlock;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The characters that a game's fonts must hold. Western European letters and common punctuation are always there. One
 * letter of another alphabet brings that whole alphabet, since scripts change case and players type names.
 */
public final class CharacterSet {
    private static final String PUNCTUATION = "–—‘’“”„•…€™←↑→↓−";

    /** Small blocks that are taken whole. Of any other, such as Chinese, only the characters seen are taken. */
    private static final Set<UnicodeBlock> ALPHABETS = Set.of(
            UnicodeBlock.LATIN_EXTENDED_A,
            UnicodeBlock.LATIN_EXTENDED_B,
            UnicodeBlock.LATIN_EXTENDED_ADDITIONAL,
            UnicodeBlock.GREEK,
            UnicodeBlock.CYRILLIC);

    /** The characters that every game has. */
    public static final CharacterSet BASIC = basic();

    private final BitSet characters;

    private CharacterSet(BitSet characters) {
        this.characters = characters;
    }

    private static CharacterSet basic() {
        BitSet characters = new BitSet();
        characters.set(0x20, 0x7F);
        characters.set(0xA0, 0x100);
        PUNCTUATION.chars().forEach(characters::set);
        return new CharacterSet(characters);
    }

    /** These characters, and those that it takes to show a text. */
    public CharacterSet with(CharSequence text) {
        BitSet more = (BitSet) characters.clone();
        text.codePoints().filter(character -> character > 0xFF).forEach(character -> add(more, character));
        return new CharacterSet(more);
    }

    /** The characters of both sets. */
    public CharacterSet with(CharacterSet other) {
        BitSet more = (BitSet) characters.clone();
        more.or(other.characters);
        return new CharacterSet(more);
    }

    IntStream stream() {
        return characters.stream();
    }

    private static void add(BitSet characters, int character) {
        if (characters.get(character)) {
            return;
        }
        characters.set(character);
        UnicodeBlock block = UnicodeBlock.of(character);
        if (block != null && ALPHABETS.contains(block)) {
            for (int step = -1; step <= 1; step += 2) {
                for (int other = character; block.equals(UnicodeBlock.of(other)); other += step) {
                    characters.set(other);
                }
            }
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CharacterSet set && characters.equals(set.characters);
    }

    @Override
    public int hashCode() {
        return characters.hashCode();
    }
}
