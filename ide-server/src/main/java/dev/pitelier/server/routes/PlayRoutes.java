package dev.pitelier.server.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.storage.DataFolder;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
    private static final String PAGE = "index.html";
    private static final String GONE = """
            <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <meta name="color-scheme" content="light dark"><title>No game here</title>
            <body style="font-family:system-ui;text-align:center;margin:30vh 1em"><h1>No game here</h1>
            <p>This link is mistyped, or its author has taken it down. Ask them for a new one.</p>
            """;

    private final Path published;
    private final Player player;

    PlayRoutes(DataFolder data, Player player) {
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
        return file(link, PAGE, request);
    }

    @GetMapping("/play/{folder:[a-z0-9-]+}/{name:[a-z0-9-]+\\.[a-z]+}")
    ResponseEntity<Resource> file(@PathVariable String folder, @PathVariable String name, HttpServletRequest request) {
        Path file = published.resolve(folder).resolve(name);
        if (!Files.isRegularFile(file)) {
            return ResponseEntity.status(HttpStatus.NOT_FOUND)
                    .contentType(typeOf(PAGE))
                    .body(new ByteArrayResource(GONE.getBytes(UTF_8)));
        }
        var answer = ResponseEntity.ok()
                .contentType(typeOf(name))
                .varyBy("Accept-Encoding")
                .header("Content-Security-Policy", player.contentSecurityPolicy())
                .cacheControl(
                        name.equals(PAGE)
                                ? CacheControl.noCache()
                                : CacheControl.maxAge(Duration.ofDays(365))
                                        .cachePublic()
                                        .immutable());
        Path compressed = file.resolveSibling(name + ".gz");
        if (String.valueOf(request.getHeader("Accept-Encoding")).contains("gzip") && Files.isRegularFile(compressed)) {
            return answer.header("Content-Encoding", "gzip").body(new FileSystemResource(compressed));
        }
        return answer.body(new FileSystemResource(file));
    }

    /** For our own files only. */
    static MediaType typeOf(String name) {
        return MediaType.valueOf(
                switch (name.substring(name.lastIndexOf('.') + 1)) {
                    case "html" -> "text/html;charset=UTF-8";
                    case "js" -> "text/javascript;charset=UTF-8";
                    case "css" -> "text/css;charset=UTF-8";
                    case "wasm" -> "application/wasm";
                    default -> "application/octet-stream";
                });
    }
}
