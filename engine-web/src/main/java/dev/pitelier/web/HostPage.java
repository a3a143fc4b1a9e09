package dev.pitelier.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTML page that plays one game. */
public final class HostPage {
    /** The least that {@link #linked} needs. TeaVM's WebAssembly loader makes its glue with {@code new Function}, and long music is streamed from a blob. */
    public static final String CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval';"
            + " style-src 'self'; connect-src 'self'; img-src 'self' data:; media-src blob:; manifest-src 'self';"
            + " worker-src 'self'; base-uri 'none'; form-action 'none'";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private HostPage() {}

    /**
     * A page with no inline script or style. Its URLs may be relative, so that it plays from any folder.
     *
     * @param engineBase the folder of the {@link EngineFiles}: empty, or ending in a slash
     * @param saveKey names the game's saves among those of other games on the same host
     */
    public static String linked(String title, String engineBase, String packUrl, String saveKey) {
        String base = escape(engineBase);
        // The engine is most of the download, so it does not wait a round trip for the script that asks for it.
        String head = """
                <link rel="stylesheet" href="%s">
                <script type="module" src="%s"></script>
                <link rel="preload" as="fetch" href="%sengine.wasm" crossorigin>""".formatted(base + EngineFiles.PAGE_STYLE, base + EngineFiles.PAGE_SCRIPT, base);
        return fill(title, head, packUrl, saveKey, "");
    }

    /** A page that holds the engine and the game, and plays from {@code file://}. */
    public static String singleFile(String title, byte[] pack, String saveKey) {
        String packName = "game.pack";
        StringBuilder files = new StringBuilder(embed(packName, pack));
        EngineFiles.ENGINES.forEach(name -> files.append(embed(name, EngineFiles.read(name))));
        String head = "<style>%s</style>\n<script type=\"module\">%s</script>"
                .formatted(text(EngineFiles.PAGE_STYLE), text(EngineFiles.PAGE_SCRIPT));
        return fill(title, head, packName, saveKey, files.toString());
    }

    private static String text(String name) {
        return new String(EngineFiles.read(name), UTF_8);
    }

    private static String embed(String name, byte[] content) {
        return "<script type=\"text/plain\" data-file=\"%s\">%s</script>\n"
                .formatted(name, Base64.getEncoder().encodeToString(content));
    }

    private static String fill(String title, String head, String packUrl, String saveKey, String files) {
        Map<String, String> parts = Map.of(
                "title",
                escape(title),
                "head",
                head,
                "pack",
                escape(packUrl),
                "saves",
                escape(saveKey),
                "files",
                files);
        // One pass, so that a title which looks like a placeholder stays text.
        return PLACEHOLDER
                .matcher(new String(EngineFiles.resource("page.template"), UTF_8))
                .replaceAll(match -> Matcher.quoteReplacement(parts.getOrDefault(match.group(1), "")));
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
