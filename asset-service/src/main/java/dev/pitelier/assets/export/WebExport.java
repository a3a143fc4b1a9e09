package dev.pitelier.assets.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.fonts.FontBaker;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.engine.pack.PackFormat;
import java.util.SortedMap;
import java.util.TreeMap;

/** A game as static files for any web host. */
public final class WebExport {
    public static final String PAGE = "index.html";
    private static final String PACK = "game.pack";

    private WebExport() {}

    /**
     * The site's files by name.
     *
     * @throws ProblemException if the game has errors
     */
    public static SortedMap<String, byte[]> site(ProjectFiles files, WebPlayer player, boolean singleFile) {
        byte[] pack = PackFormat.write(PackBuilder.release(files));
        ProjectSettings settings = ProjectSettings.load(files);
        // Every export of one game shares its saves, so that an update keeps the player's progress.
        String saveKey = settings.author() + "/" + settings.name();
        SortedMap<String, byte[]> site = new TreeMap<>();
        if (singleFile) {
            site.put(
                    PAGE,
                    (player.singlePage(settings.name(), pack, saveKey) + "<!--\n"
                                    + FontBaker.defaultLicence().replaceAll("-{2,}", "") + "-->\n")
                            .getBytes(UTF_8));
            return site;
        }
        site.putAll(player.files());
        site.put(PAGE, player.page(settings.name(), PACK, saveKey).getBytes(UTF_8));
        site.put(PACK, pack);
        site.put("font-licence.txt", FontBaker.defaultLicence().getBytes(UTF_8));
        return site;
    }

    /** {@code dist/<name>-<platform>}, with a name that is safe on every system. */
    public static String defaultFolder(ProjectSettings settings, String platform) {
        String name =
                settings.binaryName().replaceAll("[^\\p{L}\\p{N}_-]+", "-").replaceAll("^-+|-+$", "");
        return "dist/" + (name.isEmpty() ? "game" : name) + "-" + platform;
    }
}
