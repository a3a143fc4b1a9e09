package dev.pitelier.assets.export;

import dev.pitelier.assets.settings.ProjectSettings;

/** What a game is called on disks and in players' storage. */
public final class ExportNames {
    private static final int LONGEST = 60;

    /** Windows reserves the first ones, and exports use the rest. */
    private static final String TAKEN = "(?i)con|prn|aux|nul|com\\d|lpt\\d|lib|runtime|java|";

    private ExportNames() {}

    /** Letters, digits, hyphens and underscores, which mean nothing to any shell, disk or markup. */
    public static String fileName(ProjectSettings settings) {
        String plain =
                settings.binaryName().replaceAll("[^\\p{L}\\p{N}_-]+", "-").replaceAll("^-+|-+$", "");
        String name = plain.substring(
                0, plain.offsetByCodePoints(0, Math.min(LONGEST, plain.codePointCount(0, plain.length()))));
        return name.matches(TAKEN) ? (name + "-game").replaceAll("^-", "") : name;
    }

    /** Every export of one game shares its saves, so that an update keeps the player's progress. */
    static String saveKey(ProjectSettings settings) {
        return settings.author() + "/" + settings.name();
    }
}
