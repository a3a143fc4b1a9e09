package dev.pitelier.server.routes;

import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.sharing.ShareLinks;
import dev.pitelier.ide.storage.DataFolder;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.apache.catalina.Globals;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Answers a plain request for a public game's file before any filter runs, and has the kernel send it. All else, such as
 * a range or a closed link, goes on to {@link PlayRoutes}.
 */
@Component
final class PlayShortcut extends ValveBase implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private static final Pattern ADDRESS = Pattern.compile("/play/([a-z0-9-]+)/([a-z0-9-]+\\.[a-z]+)?");

    private final Path published;
    private final String policy;
    private final SingletonSupplier<ShareLinks> links;

    PlayShortcut(DataFolder data, Player player, ObjectProvider<ShareLinks> links) {
        super(true);
        published = data.published().toAbsolutePath();
        policy = player.contentSecurityPolicy();
        this.links = SingletonSupplier.of(links::getObject);
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addEngineValves(this);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Optional<PublishedFile> file = find(request);
        if (file.isEmpty() || !send(file.get(), request, response)) {
            getNext().invoke(request, response);
        }
    }

    private Optional<PublishedFile> find(Request request) {
        Matcher address = ADDRESS.matcher(Objects.requireNonNullElse(request.getRequestURI(), ""));
        if (!address.matches()
                || !request.getMethod().equals("GET")
                || request.getHeader("Range") != null
                || !Boolean.TRUE.equals(request.getAttribute(Globals.SENDFILE_SUPPORTED_ATTR))) {
            return Optional.empty();
        }
        String folder = address.group(1);
        if (!folder.startsWith("engine-")
                && links.obtain().find(folder).filter(ShareLink::isOpen).isEmpty()) {
            return Optional.empty();
        }
        return PublishedFile.find(
                published.resolve(folder),
                Objects.requireNonNullElse(address.group(2), PublishedFile.PAGE),
                request.getHeader("Accept-Encoding"));
    }

    /** False if the file has just gone. */
    private boolean send(PublishedFile file, Request request, Response response) throws IOException {
        if (file.mayChange()) {
            try {
                // Read whole, since it could be replaced between measuring and sending it.
                sendBytes(file, Files.readAllBytes(file.stored().toPath()), request, response);
                return true;
            } catch (NoSuchFileException gone) {
                return false;
            }
        }
        long length = file.stored().length();
        if (length == 0) {
            return false;
        }
        describe(file, response);
        response.setContentLengthLong(length);
        request.setAttribute(Globals.SENDFILE_FILENAME_ATTR, file.stored().getPath());
        request.setAttribute(Globals.SENDFILE_FILE_START_ATTR, 0L);
        request.setAttribute(Globals.SENDFILE_FILE_END_ATTR, length);
        return true;
    }

    private void sendBytes(PublishedFile file, byte[] bytes, Request request, Response response) throws IOException {
        var checksum = new CRC32C();
        checksum.update(bytes);
        String tag = "\"" + Long.toHexString(checksum.getValue()) + "-" + bytes.length + "\"";
        describe(file, response);
        response.setHeader("ETag", tag);
        if (tag.equals(request.getHeader("If-None-Match"))) {
            response.setStatus(Response.SC_NOT_MODIFIED);
        } else {
            response.setContentLength(bytes.length);
            response.getOutputStream().write(bytes);
        }
    }

    private void describe(PublishedFile file, Response response) {
        file.headers(policy, true, response::setHeader);
        response.setHeader("X-Content-Type-Options", "nosniff");
    }
}
