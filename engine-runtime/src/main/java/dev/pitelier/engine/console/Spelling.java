package dev.pitelier.engine.console;

/** Finds the name that somebody probably meant. */
public final class Spelling {
    private static final int MAX_LENGTH = 200;

    private Spelling() {}

    /** A sentence such as {@code Did you mean "player"?} after a space, or nothing when no name is near. */
    public static String suggestion(String wrong, Iterable<String> names) {
        String best = null;
        int bestDistance = wrong.length() > MAX_LENGTH ? 0 : Math.min(wrong.length() / 3 + 1, 3) + 1;
        for (String name : names) {
            if (Math.abs(name.length() - wrong.length()) < bestDistance) {
                int distance = name.equalsIgnoreCase(wrong) ? 0 : distance(wrong, name);
                if (distance < bestDistance) {
                    best = name;
                    bestDistance = distance;
                }
            }
        }
        return best == null ? "" : " Did you mean \"" + best + "\"?";
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
