package dev.pitelier.server.routes;

import static dev.pitelier.server.routes.PublishedFile.PAGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.sharing.ShareLinks;
import dev.pitelier.ide.sharing.Visitors;
import dev.pitelier.ide.storage.DataFolder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Gives out published games straight from their folder, as any static host would. */
@RestController
final class PlayRoutes {
    private static final String GONE = """
            <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <meta name="color-scheme" content="light dark"><title>No game here</title>
            <body style="font-family:system-ui;text-align:center;margin:30vh 1em"><h1>No game here</h1>
            <p>This link is mistyped or has expired, or its author has taken it down. Ask them for a new one.</p>
            """;

    private final Path published;
    private final Player player;
    private final ShareLinks links;
    private final Visitors visitors;
    private final SignedIn signedIn;

    PlayRoutes(DataFolder data, Player player, ShareLinks links, Visitors visitors, SignedIn signedIn) {
        this.links = links;
        this.visitors = visitors;
        this.signedIn = signedIn;
        published = data.published();
        this.player = player;
    }

    /** The page's addresses are relative to its folder. */
    @GetMapping("/play/{link:[a-z0-9]+}")
    void addSlash(@PathVariable String link, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        response.sendRedirect(
                "/play/" + link + "/" + (request.getQueryString() == null ? "" : "?" + request.getQueryString()));
    }

    @GetMapping("/play/{link:[a-z0-9]+}/")
    ResponseEntity<Resource> page(@PathVariable String link, HttpServletRequest request) {
        if (links.find(link)
                .filter(found -> !found.isOpen() && !found.hasExpired())
                .isPresent()) {
            return ResponseEntity.status(HttpStatus.FOUND)
                    .location(URI.create("/members/" + link))
                    .build();
        }
        return file(link, PAGE, request);
    }

    @GetMapping("/play/{folder:[a-z0-9-]+}/{name:[a-z0-9-]+\\.[a-z]+}")
    ResponseEntity<Resource> file(@PathVariable String folder, @PathVariable String name, HttpServletRequest request) {
        boolean isOpen = folder.startsWith("engine-")
                || links.find(folder).filter(ShareLink::isOpen).isPresent();
        return isOpen ? serve(published.resolve(folder), name, true, request) : gone();
    }

    /** A link that only the project's members may play. */
    @GetMapping("/api/links/{link:[a-z0-9]+}/{name:[a-z0-9-]+\\.[a-z]+}")
    ResponseEntity<Resource> membersFile(
            @PathVariable String link, @PathVariable String name, HttpServletRequest request) {
        return serve(links.folderOf(visitors.playable(signedIn.account(), link)), name, false, request);
    }

    @GetMapping("/play/")
    ResponseEntity<String> list() {
        return ResponseEntity.ok()
                .contentType(typeOf(PAGE))
                .header("Content-Security-Policy", GameList.POLICY)
                .cacheControl(CacheControl.noCache())
                .body(GameList.page(links));
    }

    private static ResponseEntity<Resource> gone() {
        return ResponseEntity.status(HttpStatus.NOT_FOUND)
                .contentType(typeOf(PAGE))
                .body(new ByteArrayResource(GONE.getBytes(UTF_8)));
    }

    private ResponseEntity<Resource> serve(Path folder, String name, boolean isPublic, HttpServletRequest request) {
        return PublishedFile.find(folder, name, request.getHeader("Accept-Encoding"))
                .map(file -> {
                    var answer = ResponseEntity.ok();
                    file.headers(player.contentSecurityPolicy(), isPublic, answer::header);
                    return answer.<Resource>body(new FileSystemResource(file.stored()));
                })
                .orElseGet(PlayRoutes::gone);
    }

    static MediaType typeOf(String name) {
        return MediaType.valueOf(PublishedFile.typeOf(name));
    }
}
