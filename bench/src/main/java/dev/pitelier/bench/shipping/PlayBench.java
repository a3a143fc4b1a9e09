package dev.pitelier.bench.shipping;

import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.cli.ide.ServedPlayer;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.server.IdeServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code bench/play}: wrk fetches a published game's files from our server and from nginx, in turns. */
public final class PlayBench {
    private PlayBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("play-bench-");
        Path published = folder.resolve("data/published-games");
        int peerPort = freePort();
        try (IdeServer server = IdeServer.start(new IdeServer.Options(
                folder.resolve("data"), "127.0.0.1", 0, Optional.empty(), new ServedPlayer(), Map.of()))) {
            ShareLink link = publish(server.ide());
            String page = Files.readString(published.resolve(link.id()).resolve("index.html"));
            String engine = "/play/" + find(page, "(engine-\\w+/)");
            String paths = Stream.of(
                            link.path(),
                            link.path() + find(page, "(\\w+\\.pack)"),
                            engine + "page.js",
                            engine + "page.css",
                            engine + "engine-loader.js",
                            engine + "engine.wasm")
                    .collect(Collectors.joining("','", "{'", "'}"));
            Files.writeString(
                    folder.resolve("visit.lua"),
                    "local paths, n = " + paths + ", 0\n"
                            + "request = function() n = n % #paths + 1; return wrk.format(nil, paths[n], {['Accept-Encoding'] = 'gzip'}) end\n");
            Files.writeString(folder.resolve("nginx.conf"), nginxSettings(peerPort, published));
            Process nginx = new ProcessBuilder("nginx", "-p", folder.toString(), "-c", "nginx.conf")
                    .inheritIO()
                    .start();
            try {
                rate(folder, server.port(), 15);
                Ratio.of(3, () -> rate(folder, server.port(), 3), () -> rate(folder, peerPort, 3))
                        .printAtLeast("A game's six files, in requests a second / nginx", "", 0.5);
            } finally {
                nginx.destroy();
                nginx.onExit().join();
            }
        } finally {
            Disk.discard(folder);
        }
    }

    private static String nginxSettings(int port, Path published) {
        return """
            daemon off; pid nginx.pid; error_log stderr; worker_processes auto; user %s;
            events {}
            http {
              access_log off; sendfile on; gzip_static on; keepalive_requests 100000;
              client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
              server { listen 127.0.0.1:%d; location /play/ { alias %s/; } }
            }
            """.formatted(System.getProperty("user.name"), port, published);
    }

    private static ShareLink publish(Ide ide) {
        Account owner = ide.accounts()
                .createAdministrator(ide.accounts().setupToken().orElseThrow(), "owner", "", Tokens.random(16));
        try (EditorSession session = ide.sessions()
                .open(
                        owner,
                        ide.projects()
                                .createFromTemplate(owner, "Game", "gem-collector")
                                .id())) {
            return session.versions().share(session.versions().log(1).getFirst().id());
        }
    }

    private static double rate(Path folder, int port, int seconds) {
        try {
            Process wrk = new ProcessBuilder(
                            "wrk", "-t1", "-c32", "-d" + seconds, "-s", "visit.lua", "http://127.0.0.1:" + port)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String report = new String(wrk.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (report.contains("Non-2xx")) {
                throw new IllegalStateException(report);
            }
            return Double.parseDouble(find(report, "Requests/sec:\\s+(\\S+)"));
        } catch (IOException e) {
            throw new UncheckedIOException("This needs Debian's wrk and nginx.", e);
        }
    }

    private static String find(String text, String pattern) {
        MatchResult match = Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(text));
        return match.group(1);
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
