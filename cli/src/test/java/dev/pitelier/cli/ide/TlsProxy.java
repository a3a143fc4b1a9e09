package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real nginx in front of a server, with the settings that we ship and a certificate of its own. */
final class TlsProxy implements AutoCloseable {
    private final Process nginx;
    private final int port;

    TlsProxy(Path folder, int serverPort) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        try (var free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=";
        assertThat(new ProcessBuilder((request + Chromium.HOST).split(" "))
                        .directory(folder.toFile())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        String shipped = Files.readString(Path.of(System.getProperty("pitelier.root"), "deploy/nginx.conf"));
        assertThat(shipped).contains("listen 443", "127.0.0.1:8080");
        Files.writeString(
                folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log stderr;
                events {}
                http {
                  access_log off; client_body_temp_path temp; proxy_temp_path temp;
                  fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
                  %s
                }
                """.formatted(shipped.replace("listen 443", "listen 127.0.0.1:" + port)
                        .replace("127.0.0.1:8080", "127.0.0.1:" + serverPort)
                        .replace("/etc/ssl/pitelier", folder.toString())));
        Path program = Programs.require("PITELIER_TEST_NGINX", List.of("nginx", "/usr/sbin/nginx"));
        nginx = new ProcessBuilder(program.toString(), "-p", folder.toString(), "-c", "nginx.conf")
                .redirectError(folder.resolve("log").toFile())
                .start();
        await().atMost(LiveClient.PATIENCE).until(() -> Files.exists(folder.resolve("nginx.pid")) || !nginx.isAlive());
        assertThat(nginx.isAlive()).as(Files.readString(folder.resolve("log"))).isTrue();
    }

    String url(String path) {
        return "https://" + Chromium.HOST + ":" + port + "/" + path;
    }

    @Override
    public void close() {
        nginx.destroy();
        nginx.onExit().join();
    }
}
