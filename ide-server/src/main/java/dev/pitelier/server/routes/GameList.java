package dev.pitelier.server.routes;

import static org.springframework.web.util.HtmlUtils.htmlEscape;

import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.sharing.ShareLinks;
import java.nio.file.Files;
import java.util.stream.Collectors;

/** The page of the games whose authors chose to list them. */
final class GameList {
    static final String POLICY = "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'";
    static final String PICTURE = "picture.png";

    private static final int NEWEST = 200;
    private static final String TOP = """
            <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <meta name="color-scheme" content="light dark"><title>Games</title><link rel="icon" href="data:,">
            <style>
            body{font-family:system-ui;max-width:1100px;margin:2em auto;padding:0 1em}
            main{display:grid;gap:24px;grid-template-columns:repeat(auto-fill,minmax(240px,1fr))}
            a{color:inherit;text-decoration:none;font-weight:600;overflow-wrap:anywhere}
            a>*{display:block;width:100%;aspect-ratio:16/9;object-fit:cover;border-radius:8px;margin-bottom:8px;background:#8884}
            </style><h1>Games</h1><main>
            """;

    private GameList() {}

    static String page(ShareLinks links) {
        String cards = links.listed().stream()
                .limit(NEWEST)
                .map(link -> card(link, Files.exists(links.folderOf(link).resolve(PICTURE))))
                .collect(Collectors.joining());
        return TOP + (cards.isEmpty() ? "<p>Nobody has listed a game here yet.</p>" : cards) + "</main>";
    }

    private static String card(ShareLink link, boolean hasPicture) {
        String picture =
                hasPicture ? "<img alt=\"\" loading=\"lazy\" src=\"" + link.path() + PICTURE + "\">" : "<div></div>";
        return "<a href=\"" + link.path() + "\">" + picture + htmlEscape(link.title(), "UTF-8") + "</a>\n";
    }
}
