package dev.pitelier.assets.export;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;

/** A game as static files for any web host. */
public final class WebExport {
    public static final String PAGE = "index.html";

    /** Ends a page that holds everything, so that a later export may replace it. */
    static final String SIGNATURE = "<!-- Exported by Pitelier -->\n";

    private static final String PACK = "game.pack";

    private WebExport() {}

    /** The site of a pack from {@link PackBuilder#release}. */
    public static Bundle site(Pack game, ProjectFiles files, WebPlayer player, boolean singleFile) {
        ProjectSettings settings = ProjectSettings.load(files);
        byte[] pack = PackFormat.write(game);
        String saveKey = ExportNames.saveKey(settings);
        if (singleFile) {
            String notices = "<!--\n" + Licences.ofWebPlayer().replaceAll("-{2,}", "") + "-->\n";
            return new Bundle().add(PAGE, player.singlePage(settings.name(), pack, saveKey) + notices + SIGNATURE);
        }
        Bundle site = Bundle.of(player.files())
                .add(PAGE, player.page(settings.name(), PACK, saveKey))
                .add(PACK, pack)
                .add(Licences.FILE, Licences.ofWebPlayer());
        return WebApp.install(site, settings, files);
    }
}
