package dev.pitelier.cli.packages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.pitelier.cli.CommandRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageCommandsTest {
    @TempDir
    Path folder;

    private Path game;
    private HttpServer server;
    private final Map<String, byte[]> served = new ConcurrentHashMap<>();

    @BeforeEach
    void start() throws IOException {
        CommandRun.in(folder, "new", "game");
        game = folder.resolve("game");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = served.get(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : body.length);
            if (body != null) exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    private static byte[] zip(Map<String, String> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private void publish(String name, String version, String tag, String requires, String code) throws Exception {
        String file = name + "-" + version + "-" + tag + ".whl";
        byte[] wheel = zip(Map.of(
                name + "/__init__.py",
                code,
                name + "-" + version + ".dist-info/METADATA",
                "Name: " + name + "\n" + requires));
        served.put("/files/" + file, wheel);
        String link = "<a href=\"../../files/%s#sha256=%s\" data-requires-python=\"&gt;=3.8\">%s</a>"
                .formatted(
                        file,
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(wheel)),
                        file);
        served.merge(
                "/simple/" + name.replace('_', '-') + "/",
                link.getBytes(UTF_8),
                (page, more) -> (new String(page, UTF_8) + link).getBytes(UTF_8));
    }

    private CommandRun add(String wanted) {
        return CommandRun.in(game, "vendor", "add", wanted, "--index", address("/simple"));
    }

    private String play(String type, String ready) throws IOException {
        Files.writeString(
                game.resolve("main.py"),
                "import pite\nclass Main(pite.Node2D):\n    def _ready(self):\n        " + ready + "\n");
        Files.writeString(
                game.resolve("scenes/main.ptscn"),
                "format_version = 1\nroot = 'a'\n[[node]]\nid = 'a'\nname = 'A'\ntype = 'Node2D'\nscript.path = 'res://main.py'\n[[node]]\nid = 'b'\nname = 'B'\nparent = 'a'\ntype = '"
                        + type + "'\n");
        CommandRun check = CommandRun.in(game, "check", "--reimport-assets", "--strict");
        assertThat(check.exitCode()).as(check.out()).isZero();
        CommandRun run = CommandRun.in(game, "run", "--headless", "--frames", "60", "--json");
        assertThat(run.exitCode()).as(run.out()).isZero();
        return run.json().at("/data/console/0").asString() + " "
                + Math.round(run.json().at("/data/nodes/1/props/rotation").asDouble() * 10);
    }

    @Test
    void aPackageComesWithWhatItRequiresRunsAndLeavesNoTrace() throws Exception {
        String settings = Files.readString(game.resolve("pite.toml"));
        publish(
                "tiny_noise",
                "1.2",
                "py3-none-any",
                "Requires-Dist: dice (<2,>=1.9)\nRequires-Dist: old; python_version < \"3.9\"\nRequires-Dist: docs; extra == 'docs'\n",
                "from dice import SIDES\n");
        for (String version : List.of("1.9", "1.10", "1.11rc1", "2.0"))
            publish("dice", version, "py2.py3-none-any", "", "SIDES = '" + version + "'\n");
        assertThat(add("Tiny.Noise==1.2").out()).isEqualTo("Added tiny-noise 1.2.\nAdded dice 1.10.\n");
        assertThat(play("Node2D", "import tiny_noise; print(tiny_noise.SIDES)")).isEqualTo("1.10 0");
        assertThat(CommandRun.in(game, "vendor", "list").out()).contains("dice 1.10 (required by another)");
        assertThat(CommandRun.in(game, "vendor", "verify").exitCode()).isZero();
        Files.write(
                game.resolve("vendor/dice-1.10-py2.py3-none-any.whl"),
                served.get("/files/dice-2.0-py2.py3-none-any.whl"));
        assertThat(CommandRun.in(game, "vendor", "verify").out()).contains("does not have the SHA-256");
        assertThat(CommandRun.in(game, "vendor", "remove", "dice").err()).contains("tiny-noise requires dice");
        CommandRun.in(game, "vendor", "remove", "tiny_noise");
        assertThat(game.resolve("vendor")).doesNotExist();
        assertThat(Files.readString(game.resolve("pite.toml"))).isEqualTo(settings);
    }

    @Test
    void whatCannotRunOrWasAlteredIsRefusedByName() throws Exception {
        publish("fast", "1.0", "cp312-cp312-win_amd64", "", "");
        publish("net", "1.0", "py3-none-any", "", "import socket\n");
        publish("swapped", "1.0", "py3-none-any", "", "");
        served.put("/files/swapped-1.0-py3-none-any.whl", new byte[9]);
        assertThat(add("fast").err()).contains("fast has no pure-Python wheel");
        assertThat(add("net").err()).contains("net needs what Pitelier's Python lacks", "'socket'");
        assertThat(add("swapped").err()).contains("does not have the SHA-256");
        assertThat(add("nothing").err()).contains("no package named nothing");
        assertThat(game.resolve("vendor")).doesNotExist();
        Files.write(folder.resolve("net-1.0-py3-none-any.whl"), served.get("/files/net-1.0-py3-none-any.whl"));
        assertThat(CommandRun.in(
                                game,
                                "vendor",
                                "add",
                                "../net-1.0-py3-none-any.whl",
                                "--partial",
                                "--index",
                                address("/simple"))
                        .exitCode())
                .isZero();
    }

    @Test
    void aNewPluginAddsANodeTypeThatRuns() throws IOException {
        assertThat(CommandRun.in(game, "plugin", "new", "day_night").exitCode()).isZero();
        assertThat(play("DayNightSpinner", "print(type(pite.plugin('day_night')).__name__)"))
                .isEqualTo("DayNight 10");
        CommandRun.in(game, "plugin", "disable", "day_night");
        assertThat(CommandRun.in(game, "check").out()).contains("there is no node type \"DayNightSpinner\"");
    }

    @Test
    void aPluginFromElsewhereStartsDisabledAndItsEditorHooksAreNotRun() throws IOException {
        String settings = Files.readString(game.resolve("pite.toml"));
        served.put(
                "/wind.zip",
                zip(Map.of(
                        "wind-main/plugin.toml",
                        "id = 'wind'\neditor = 'panel:Panel'\n",
                        "wind-main/panel.py",
                        "import tkinter\n")));
        assertThat(CommandRun.in(game, "plugin", "add", address("/wind.zip")).exitCode())
                .isZero();
        assertThat(CommandRun.in(game, "plugin", "list", "--json")
                        .json()
                        .at("/data/plugins/0/enabled")
                        .asBoolean())
                .isFalse();
        CommandRun.in(game, "plugin", "enable", "wind");
        assertThat(CommandRun.in(game, "check").out()).contains("editor hooks are not run", "0 errors and 1 warning");
        CommandRun.in(game, "plugin", "remove", "wind");
        assertThat(Files.readString(game.resolve("pite.toml"))).isEqualTo(settings);
    }
}
