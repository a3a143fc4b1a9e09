package dev.pitelier.ide.accounts;

import java.security.SecureRandom;
import java.util.List;

/** Passwords that a child can read off a card and type: two short words and four digits. */
public final class Passphrases {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final List<String> FIRST = words("""
            amber blue bold brave brisk calm clever cool cosy crisp eager early fancy fast fine fresh glad gold grand green
            happy jolly keen kind lucky merry mild neat noble pink plain polar proud purple quick quiet rapid red rosy royal
            sandy sharp shiny silver smart snowy soft solar sunny super sweet swift tidy tiny violet warm wavy wild windy wise
            yellow young zany zesty""");
    private static final List<String> SECOND = words("""
            acorn apple badger beach bear bell berry bird boat brook camel castle cherry cloud comet coral crab crown daisy deer
            dragon drum eagle falcon fern fox frog gecko grape heron island kite koala lake lemon lion mango maple melon moon
            ocean otter owl panda pearl piano planet puffin rabbit river robin robot rocket seal shell star tiger torch train tulip
            turtle whale wolf zebra""");

    private Passphrases() {}

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }

    /** About 25 bits, which {@link Guesses} makes enough. */
    public static String next() {
        return FIRST.get(RANDOM.nextInt(FIRST.size())) + "-" + SECOND.get(RANDOM.nextInt(SECOND.size())) + "-"
                + RANDOM.nextInt(1000, 10_000);
    }
}
