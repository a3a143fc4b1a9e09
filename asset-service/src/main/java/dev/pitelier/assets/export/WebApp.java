package dev.pitelier.assets.export;

import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.settings.ProjectSettings;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** Lets an exported site be installed, and played offline once it has been opened. */
final class WebApp {
    private static final String MANIFEST = "manifest.json";
    private static final String ICON = "icon.png";
    private static final int ICON_SIDE = 512;
    private static final String BACKGROUND = "#14141c";

    private WebApp() {}

    static Bundle install(Bundle site, ProjectSettings settings, ProjectFiles files) {
        Map<String, Object> manifest = new LinkedHashMap<>();
        manifest.put("name", settings.name());
        manifest.put("start_url", ".");
        manifest.put("display", "fullscreen");
        manifest.put("orientation", settings.windowWidth() >= settings.windowHeight() ? "landscape" : "portrait");
        manifest.put("background_color", BACKGROUND);
        manifest.put(
                "icons",
                List.of(new TreeMap<>(Map.of("src", ICON, "sizes", ICON_SIDE + "x" + ICON_SIDE, "type", "image/png"))));
        String page = new String(site.files().get(WebExport.PAGE), StandardCharsets.UTF_8)
                .replace(
                        "<link rel=\"icon\" href=\"data:,\">",
                        "<link rel=\"icon\" href=\"" + ICON + "\">\n<link rel=\"manifest\" href=\"" + MANIFEST + "\">");
        site.add(WebExport.PAGE, page)
                .add(MANIFEST, JsonMapper.shared().writeValueAsString(manifest))
                .add(ICON, icon(settings, files));
        // The version changes the worker's bytes, which is what makes a browser install it again.
        String version = ContentHash.hex(
                site.files().values().stream().map(ContentHash::hex).collect(Collectors.joining()));
        return site.add(
                "offline.js",
                "const VERSION = '" + version + "';\nconst FILES = "
                        + JsonMapper.shared().writeValueAsString(site.files().keySet()) + ";\n"
                        + Licences.resource("offline.template"));
    }

    /** The project's icon, scaled without blurring its pixels, or else a play button. */
    private static byte[] icon(ProjectSettings settings, ProjectFiles files) {
        BufferedImage icon = new BufferedImage(ICON_SIDE, ICON_SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = icon.createGraphics();
        try {
            BufferedImage own = Optional.of(settings.icon())
                    .filter(written -> !written.isEmpty())
                    .flatMap(written -> new PathResolver(files).tryResolve(ResPath.SETTINGS, written))
                    .filter(path -> path.kind() == FileKind.IMAGE && files.exists(path))
                    .map(path -> Rasters.decode(path, files.read(path)))
                    .orElse(null);
            if (own == null) {
                pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                pen.setColor(Color.decode(BACKGROUND));
                pen.fillRoundRect(0, 0, ICON_SIDE, ICON_SIDE, ICON_SIDE / 3, ICON_SIDE / 3);
                pen.setColor(new Color(0xf58a3c));
                pen.fillPolygon(new int[] {184, 184, 384}, new int[] {136, 376, 256}, 3);
            } else {
                int longest = Math.max(own.getWidth(), own.getHeight());
                int width = ICON_SIDE * own.getWidth() / longest;
                int height = ICON_SIDE * own.getHeight() / longest;
                pen.drawImage(own, (ICON_SIDE - width) / 2, (ICON_SIDE - height) / 2, width, height, null);
            }
            return Rasters.toPng(icon).png().array();
        } finally {
            pen.dispose();
        }
    }
}
