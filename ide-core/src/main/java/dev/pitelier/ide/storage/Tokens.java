package dev.pitelier.ide.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Unguessable names, and names made from content. All are safe in a URL and on a disk that ignores letter case. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789";

    private Tokens() {}

    /** A random name with five bits to a character. */
    public static String random(int length) {
        var token = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            token.append(ALPHABET.charAt(RANDOM.nextInt(ALPHABET.length())));
        }
        return token.toString();
    }

    /** Compares without telling, by the time taken, how much of a guess was right. */
    public static boolean matches(String secret, String guess) {
        return MessageDigest.isEqual(secret.getBytes(UTF_8), guess.getBytes(UTF_8));
    }

    public static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }

    public static String sha256(String text) {
        return sha256(text.getBytes(UTF_8));
    }
}
