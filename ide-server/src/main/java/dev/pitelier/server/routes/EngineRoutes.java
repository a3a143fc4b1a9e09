package dev.pitelier.server.routes;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ide.sharing.Player;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The engine that the viewport and Play load, and pages that play any commit for the project's members. */
@RestController
final class EngineRoutes {
    private record Served(byte[] content, String tag) {}

    private final Player player;
    private final Sessions sessions;
    private final SignedIn signedIn;
    private final Map<String, Served> files = new ConcurrentHashMap<>();

    EngineRoutes(Player player, Sessions sessions, SignedIn signedIn) {
        this.player = player;
        this.sessions = sessions;
        this.signedIn = signedIn;
    }

    @GetMapping("/engine/{name}")
    ResponseEntity<byte[]> engine(@PathVariable String name) {
        if (!player.fileNames().contains(name)) {
            throw Refusal.notFound("The engine has no such file.");
        }
        Served file = files.computeIfAbsent(name, unread -> {
            byte[] content = player.read(name);
            // Weak, because Tomcat compresses nothing that has a strong one.
            return new Served(content, "W/\"" + ContentHash.hex(content) + "\"");
        });
        return ResponseEntity.ok()
                .contentType(PlayRoutes.typeOf(name))
                .eTag(file.tag)
                .cacheControl(CacheControl.noCache())
                .body(file.content);
    }

    @GetMapping("/api/projects/{id}/commits/{commit}/play")
    ResponseEntity<String> page(@PathVariable String id, @PathVariable String commit) {
        try (EditorSession session = visit(id)) {
            CommitFiles files = session.versions().files(commit);
            String title = session.project().title() + " (" + files.commit().shortId() + ")";
            return ResponseEntity.ok()
                    .contentType(PlayRoutes.typeOf("index.html"))
                    .header("Content-Security-Policy", player.contentSecurityPolicy())
                    .body(player.page(title, "/engine/", "pack", "history-" + id));
        }
    }

    @GetMapping("/api/projects/{id}/commits/{commit}/pack")
    ResponseEntity<byte[]> pack(@PathVariable String id, @PathVariable String commit) {
        try (EditorSession session = visit(id)) {
            return ResponseEntity.ok()
                    .contentType(MediaType.APPLICATION_OCTET_STREAM)
                    .body(PackFormat.write(PackBuilder.forPreview()
                            .build(session.versions().files(commit))
                            .pack()));
        }
    }

    private EditorSession visit(String id) {
        return sessions.visit(signedIn.account(), new ProjectId(id), Repositories.MAIN_BRANCH);
    }
}
