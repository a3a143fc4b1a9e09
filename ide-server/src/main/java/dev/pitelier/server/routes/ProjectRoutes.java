package dev.pitelier.server.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.archive.ProjectZip;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Sessions;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriComponentsBuilder;

/** A project's bytes, in and out. Users' files are never served as anything that a browser would run. */
@RestController
@RequestMapping("/api/projects")
final class ProjectRoutes {
    private static final Map<String, String> SHOWN_TYPES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "wav",
            "audio/wav",
            "ogg",
            "audio/ogg",
            "mp3",
            "audio/mpeg",
            "flac",
            "audio/flac");
    private static final String MAIN = Repositories.MAIN_BRANCH;

    private final Projects projects;
    private final Sessions sessions;
    private final SignedIn signedIn;

    ProjectRoutes(Projects projects, Sessions sessions, SignedIn signedIn) {
        this.projects = projects;
        this.sessions = sessions;
        this.signedIn = signedIn;
    }

    @PostMapping
    Map<String, String> create(HttpServletRequest request) throws IOException {
        return Map.of(
                "id",
                projects.createFromZip(signedIn.account(), parameter(request, "title", ""), request.getInputStream())
                        .id()
                        .value());
    }

    @GetMapping("/{id}/files/{*path}")
    ResponseEntity<byte[]> read(
            @PathVariable String id,
            @PathVariable String path,
            @RequestParam(defaultValue = MAIN) String branch,
            @RequestParam Optional<String> commit) {
        try (EditorSession session = visit(id, branch)) {
            ProjectFiles files =
                    commit.<ProjectFiles>map(session.versions()::files).orElseGet(session::files);
            ResPath file = pathOf(path);
            if (!files.exists(file)) {
                throw Refusal.notFound(file.path() + " does not exist.");
            }
            byte[] content = files.read(file);
            String type = SHOWN_TYPES.get(file.extension());
            return inert(type == null ? MediaType.APPLICATION_OCTET_STREAM : MediaType.valueOf(type), content)
                    .headers(headers -> headers.setContentDisposition(
                            (type == null ? ContentDisposition.attachment() : ContentDisposition.inline())
                                    .filename(file.name(), UTF_8)
                                    .build()))
                    .body(content);
        }
    }

    @PutMapping("/{id}/files/{*path}")
    Map<String, String> upload(@PathVariable String id, @PathVariable String path, HttpServletRequest request)
            throws IOException {
        try (EditorSession session = visit(id, parameter(request, "branch", MAIN))) {
            return Map.of(
                    "path",
                    session.upload(
                                    pathOf(path),
                                    request.getInputStream(),
                                    parameter(request, "replace", "").equals("true"))
                            .path());
        }
    }

    @GetMapping("/{id}/zip")
    void zip(@PathVariable String id, @RequestParam(defaultValue = MAIN) String branch, HttpServletResponse response)
            throws IOException {
        try (EditorSession session = visit(id, branch)) {
            response.setContentType("application/zip");
            response.setHeader(
                    "Content-Disposition",
                    ContentDisposition.attachment()
                            .filename(session.project().slug() + ".zip")
                            .build()
                            .toString());
            ProjectZip.write(session.files(), response.getOutputStream());
        }
    }

    @GetMapping("/{id}/thumbnail")
    ResponseEntity<byte[]> thumbnail(@PathVariable String id) {
        byte[] png = projects.thumbnail(signedIn.account(), new ProjectId(id));
        return inert(MediaType.IMAGE_PNG, png).body(png);
    }

    @PutMapping("/{id}/thumbnail")
    Map<String, String> setThumbnail(@PathVariable String id, HttpServletRequest request) throws IOException {
        projects.setThumbnail(signedIn.account(), new ProjectId(id), request.getInputStream());
        return Map.of();
    }

    static ResponseEntity.BodyBuilder inert(MediaType type, byte[] content) {
        return ResponseEntity.ok()
                .contentType(type)
                .eTag(ContentHash.hex(content))
                .cacheControl(CacheControl.noCache().cachePrivate())
                .header("Content-Security-Policy", "default-src 'none'; sandbox");
    }

    /** From the query alone: asking the request would use up a body that curl has labelled as a form. */
    private static String parameter(HttpServletRequest request, String name, String otherwise) {
        String value = UriComponentsBuilder.newInstance()
                .query(request.getQueryString())
                .build()
                .getQueryParams()
                .getFirst(name);
        try {
            return value == null ? otherwise : URLDecoder.decode(value, UTF_8);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("The value of " + name + " is not percent-encoded.");
        }
    }

    private static ResPath pathOf(String captured) {
        return ResPath.of(captured.replaceFirst("^/", ""));
    }

    private EditorSession visit(String id, String branch) {
        return sessions.visit(signedIn.account(), new ProjectId(id), branch);
    }
}
