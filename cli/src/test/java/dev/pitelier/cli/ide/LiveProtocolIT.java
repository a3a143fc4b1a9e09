package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCENE;
import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveProtocolIT {
    private final TeamProject project = new TeamProject();
    private final TestServer server = project.server;
    private final LiveClient ann = project.connect("ann");

    @AfterEach
    void disconnect() {
        ann.close();
    }

    private static String typeOf(JsonNode message) {
        return message.get("type").asString();
    }

    private static Pack pack(LiveClient client) {
        return PackFormat.read(client.take("Packed").get("bytes").binaryValue());
    }

    private static JsonNode status(LiveClient client, String field) {
        return client.take(message -> typeOf(message).equals("PreviewStatus")
                        && !message.get(field).isEmpty())
                .get(field);
    }

    @Test
    void malformedOperationsAreRefusedAndHarmNothing() {
        String before = project.text(SCENE);
        for (String edit : List.of(
                "null",
                "7",
                "{}",
                "{\"kind\":\"Format\"}",
                "{\"kind\":\"Typing\"}",
                "{\"kind\":\"Rescue\",\"path\":\"../a.py\",\"text\":\"\"}",
                "{\"kind\":\"Scene\",\"label\":\"\",\"gesture\":\"\",\"path\":\"scenes/main.ptscn\",\"edit\":{\"op\":\"Delete\"}}",
                "{\"kind\":\"Tiles\",\"label\":\"\",\"gesture\":\"\",\"path\":\"scenes/main.ptscn\",\"edit\":{\"op\":\"RemoveLayer\",\"layer\":0}}")) {
            ann.sendText("{\"type\":\"Submit\",\"sequence\":1,\"edit\":" + edit + "}");
            assertThat(typeOf(ann.take("Saved", "Refused"))).as(edit).isEqualTo("Refused");
        }
        assertThat(ann.submit(Map.of(
                                "kind",
                                "Scene",
                                "label",
                                "",
                                "gesture",
                                "",
                                "path",
                                SCENE.path(),
                                "edit",
                                Map.of("op", "Delete")))
                        .get("message")
                        .asString())
                .contains("lacks a value for \"nodes\"");
        ann.sendText("[".repeat(5_000));
        ann.take("Failed");

        assertThat(ann.setProperty("player", "position", "\"left\"")
                        .get("message")
                        .asString())
                .contains("position");
        assertThat(project.text(SCENE)).isEqualTo(before);
        assertThat(typeOf(ann.setProperty("player", "position", "[1, 2]"))).isEqualTo("Saved");
    }

    @Test
    void aSocketThatSendsTooMuchOrTooOftenIsCutOff() {
        ann.sendText(" ".repeat(9 << 20));
        try (LiveClient bob = project.connect("bob")) {
            for (int i = 0; i < 100_000 && !bob.closed.isDone(); i++) {
                bob.sendText("{\"type\":\"Ping\"}");
            }
            assertThat(ann.closed).succeedsWithin(LiveClient.PATIENCE);
            assertThat(bob.closed).succeedsWithin(LiveClient.PATIENCE);
        }
    }

    @Test
    void aViewerFollowsButCannotWrite() {
        try (LiveClient vic = project.connect("vic")) {
            assertThat(vic.type(SCRIPT.path(), "# Vic\n").get("reason").asString())
                    .isEqualTo("FORBIDDEN");
            assertThat(vic.ask("RENAME", SCRIPT.path(), project.text(SCRIPT), "x")
                            .get("reason")
                            .asString())
                    .isEqualTo("FORBIDDEN");
            ann.type(SCRIPT.path(), "# Ann\n");
            assertThat(vic.take("Edited").toString()).contains("# Ann");
        }
    }

    @Test
    void removingSomeoneCutsTheirConnection() {
        try (LiveClient bob = project.connect("bob")) {
            assertThat(ann.take("Peer").get("name").asString()).isEqualTo("bob");

            server.ide()
                    .members()
                    .remove(project.ann, project.id, server.account("bob").id());

            bob.take("Ended");
            assertThat(bob.closed).succeedsWithin(LiveClient.PATIENCE);
            ann.take("Left");
        }
    }

    @Test
    void strangersAndOtherSitesGetNothing() {
        AccountId eve = server.account("eve").id();
        try (var outsider = new LiveClient(server.uri(""), server.cookie("eve"), eve, project.id);
                var impostor = new LiveClient(server.uri(""), server.cookie("eve"), project.ann.id(), project.id);
                var anonymous = new LiveClient(server.uri(""), "none=1", eve, project.id)) {
            assertThat(outsider.take("Ended").get("message").asString()).contains("no such project");
            impostor.take("SignedOut");
            anonymous.take("SignedOut");
        }
        assertThat(LiveClient.HTTP
                        .newWebSocketBuilder()
                        .header("Cookie", server.cookie("ann"))
                        .header("Origin", "http://" + Chromium.OTHER_HOST)
                        .buildAsync(
                                LiveClient.address(server.uri(""), project.ann.id(), project.id),
                                new WebSocket.Listener() {}))
                .failsWithin(LiveClient.PATIENCE)
                .withThrowableOfType(ExecutionException.class)
                .withCauseInstanceOf(WebSocketHandshakeException.class);
    }

    @Test
    void aGameTakesScenesAtOnceTypingOnRequestAndTeammatesChangesWhenAccepted() {
        int game = ann.send("Preview", Map.of("game", true));
        assertThat(pack(ann).modules()).containsKey(SCRIPT.toString());

        ann.type(SCRIPT.path(), "JUMP = 1\n");
        ann.setProperty("player", "rotation", "0.5");
        Pack afterScene = pack(ann);
        assertThat(afterScene.scenes()).containsOnlyKeys(SCENE.toString());
        assertThat(afterScene.modules()).isEmpty();

        try (LiveClient bob = project.connect("bob")) {
            bob.setProperty("player", "rotation", "1.5");
        }
        assertThat(status(ann, "pending").toString()).contains(SCENE.path());
        ann.send("ApplyTyping", Map.of());
        Pack afterSave = pack(ann);
        assertThat(afterSave.modules()).containsOnlyKeys(SCRIPT.toString());
        assertThat(afterSave.scenes()).isEmpty();

        ann.send("Accept", Map.of("handle", game));
        assertThat(pack(ann).scenes()).containsOnlyKeys(SCENE.toString());
    }

    @Test
    void ownChangesToAFileDoNotBringATeammatesAlong() {
        int game = ann.send("Preview", Map.of("game", true));
        Pack playing = pack(ann);
        try (LiveClient bob = project.connect("bob")) {
            bob.setProperty("hint", "text", "\"From Bob\"");
            bob.type(SCRIPT.path(), "BOBS = 1\n");
        }

        ann.setProperty("player", "position", "[4321, 0]");
        playing = playing.with(pack(ann));
        TeamProject.replace(project.as("ann"), SCRIPT, "SPEED = 400.0", "ANNS = SPEED = 400.0");
        playing = playing.with(pack(ann));

        assertThat(wordsOf(playing)).contains("4321", "ANNS").doesNotContain("From Bob", "BOBS");
        ann.send("Accept", Map.of("handle", game));
        assertThat(wordsOf(playing.with(pack(ann)))).contains("4321", "ANNS", "From Bob", "BOBS");
    }

    @Test
    void aGameThatLostItsConnectionGetsThePatchThatItMissedAndStillNoTeammates() {
        String tab = "thesametabagain";
        Pack playing;
        try (LiveClient before = project.connect("ann", tab);
                LiveClient bob = project.connect("bob")) {
            before.send("Preview", Map.of("game", true, "run", 7));
            playing = pack(before);
            bob.type(SCRIPT.path(), "BOBS = 1\n");
            before.setProperty("hint", "text", "\"From Ann\"");
            before.take("Packed");
        }

        try (LiveClient after = project.connect("ann", tab)) {
            after.send("Preview", Map.of("game", true, "run", 7, "taken", 1));
            after.send("ApplyTyping", Map.of());

            assertThat(wordsOf(playing.with(pack(after)))).contains("From Ann").doesNotContain("BOBS");
            assertThat(status(after, "pending").toString()).contains(SCRIPT.path());
        }
    }

    /** The main scene's values, and the names in the script's bytecode. */
    private static String wordsOf(Pack pack) {
        return pack.scenes().get(SCENE.toString())
                + new String(pack.modules().get(SCRIPT.toString()).array(), ISO_8859_1);
    }

    @Test
    void aHalfTypedScriptStopsItsAuthorFromPlayingButNotATeammate() {
        ann.send("Preview", Map.of("game", false));
        Pack sound = pack(ann);
        try (LiveClient bob = project.connect("bob")) {
            bob.type(SCRIPT.path(), "def half(\n");
            bob.send("Preview", Map.of("game", true));
            assertThat(status(bob, "problems").get(0).get("path").asString()).isEqualTo(SCRIPT.path());
        }

        ann.send("Preview", Map.of("game", true));

        assertThat(pack(ann).modules().get(SCRIPT.toString()))
                .isEqualTo(sound.modules().get(SCRIPT.toString()));
        assertThat(status(ann, "stale").toString()).contains(SCRIPT.path());
    }

    @Test
    void stringsCompleteToFilesNodesAndActions() {
        assertThat(ann.ask("NAMES", SCRIPT.path(), "x = 'res://a", "res://a").toString())
                .contains("res://assets/hero.png");
        assertThat(ann.ask("NAMES", SCRIPT.path(), "self.get_node('", "").toString())
                .contains("../Hint", "/hint");
        assertThat(ann.ask("NAMES", SCRIPT.path(), "pite.action.axis('left', 'r", "r")
                        .toString())
                .contains("right");
        assertThat(ann.ask("NAMES", SCRIPT.path(), "print('hello", "hello").get("result"))
                .isEmpty();
    }

    @Test
    void noRequestReachesAFileOutsideTheProject() throws IOException {
        Path secret = Files.writeString(server.data().resolve("secret_plans.py"), "SECRET = 1\n");

        for (String path : List.of(
                secret.toString(), "../../../../secret_plans.py", secret.toUri().toString())) {
            assertThat(typeOf(ann.open(path))).isEqualTo("Failed");
            assertThat(ann.ask("COMPLETE", path, "S", "").toString()).doesNotContain("SECRET");
        }
        assertThat(ann.ask("COMPLETE", SCRIPT.path(), "from " + ".".repeat(18) + "secret_plans import ", "")
                        .toString())
                .doesNotContain("SECRET");
        assertThat(ann.ask("HOVER", SCRIPT.path(), "import pite", "").toString())
                .contains("pite")
                .doesNotContain(server.data().toString());
    }
}
