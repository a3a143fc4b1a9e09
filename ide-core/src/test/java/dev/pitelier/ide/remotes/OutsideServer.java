package dev.pitelier.ide.remotes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** An HTTPS Git server on loopback: the real {@code git http-backend}, behind a token and a certificate of its own. */
final class OutsideServer implements AutoCloseable {
    static final String TOKEN = "outside-secret-token";

    final Path repositories;
    final Path certificate;
    final AtomicInteger requestsByAddress = new AtomicInteger();

    private final HttpsServer server;

    OutsideServer(Path folder) throws Exception {
        repositories = Files.createDirectories(folder.resolve("repositories"));
        certificate = folder.resolve("certificate.pem");
        Path keys = folder.resolve("keys.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-alias",
                        "git",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "SAN=dns:localhost,ip:127.0.0.1",
                        "-keystore",
                        keys.toString(),
                        "-storepass",
                        TOKEN)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(keys.toFile(), TOKEN.toCharArray());
        Files.writeString(
                certificate,
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(store.getCertificate("git").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, TOKEN.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.createContext("/", this::answer);
        server.start();
    }

    String address(String path) {
        return "https://localhost:" + server.getAddress().getPort() + "/" + path;
    }

    /** A path under {@code /moved/} is redirected to this same server, named by its address. */
    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            var headers = exchange.getRequestHeaders();
            if (headers.getFirst("Host").startsWith("127.")) {
                requestsByAddress.incrementAndGet();
            }
            String uri = exchange.getRequestURI().toString();
            byte[] body = exchange.getRequestBody().readAllBytes();
            if (uri.startsWith("/moved/")) {
                exchange.getResponseHeaders()
                        .set(
                                "Location",
                                address(uri.substring("/moved/".length())).replace("localhost", "127.0.0.1"));
                exchange.sendResponseHeaders(302, -1);
            } else if (!("Basic " + Base64.getEncoder().encodeToString(("cy:" + TOKEN).getBytes(UTF_8)))
                    .equals(headers.getFirst("Authorization"))) {
                exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"git\"");
                exchange.sendResponseHeaders(401, -1);
            } else {
                runBackend(exchange, body);
            }
        }
    }

    private void runBackend(HttpExchange exchange, byte[] body) throws IOException {
        var backend = new ProcessBuilder("git", "http-backend").redirectError(ProcessBuilder.Redirect.DISCARD);
        backend.environment()
                .putAll(Map.of(
                        "GIT_PROJECT_ROOT",
                        repositories.toString(),
                        "GIT_HTTP_EXPORT_ALL",
                        "1",
                        "REMOTE_USER",
                        "cy",
                        "REQUEST_METHOD",
                        exchange.getRequestMethod(),
                        "PATH_INFO",
                        exchange.getRequestURI().getPath(),
                        "QUERY_STRING",
                        Objects.requireNonNullElse(exchange.getRequestURI().getQuery(), "")));
        Map.of(
                        "CONTENT_TYPE",
                        "Content-Type",
                        "HTTP_CONTENT_ENCODING",
                        "Content-Encoding",
                        "GIT_PROTOCOL",
                        "Git-Protocol")
                .forEach((variable, header) -> backend.environment()
                        .put(
                                variable,
                                Objects.requireNonNullElse(
                                        exchange.getRequestHeaders().getFirst(header), "")));
        Process process = backend.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(body);
        }
        String[] answer =
                new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1).split("\r\n\r\n", 2);
        answer[0]
                .lines()
                .map(line -> line.split(": ", 2))
                .forEach(header -> exchange.getResponseHeaders().set(header[0], header[1]));
        exchange.sendResponseHeaders(answer[0].contains("Status: 404") ? 404 : 200, 0);
        exchange.getResponseBody().write(answer[1].getBytes(StandardCharsets.ISO_8859_1));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
