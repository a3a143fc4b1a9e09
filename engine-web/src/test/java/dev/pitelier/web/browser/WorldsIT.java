package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.headless.raster.SoftwareGraphics;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Streaming worlds on WebGL, Web Workers and IndexedDB. */
class WorldsIT {
    private static final int SIDE = 128;

    private static final String GENERATOR = """
            import pite

            def generate(chunk):
                for col in chunk.cols:
                    for row in chunk.rows:
                        if pite.noise.smooth(col, row, chunk.seed, 9, 2) > -0.2:
                            chunk.set_cell(col, row, "rock", flip_h=col % 2, flip_v=row % 3 == 0)
                        elif pite.noise.white(col, row) < 0.05:
                            chunk.set_light(col, row, "#ffc080")
            """;

    /** Says what one cell holds when its chunk has loaded, and builds there when space is pressed. */
    private static final String MAIN = """
            class Main(pite.Node2D):
                def _ready(self):
                    self.map, self.arrivals = self.get_node("Map"), []
                    self.map.chunk_loaded.connect(self.look)
                    self.map.storage_failed.connect(print)

                def look(self, col, row):
                    self.arrivals.append((pite.frame(), col, row, self.map.get_light(col, row)))
                    if (col, row) == (1_000_000, 0):
                        print("brick" if self.map.get_cell(col, row) == "brick" else "wild")

                def _process(self, delta):
                    if pite.pressed.space or pite.pressed.s:
                        self.map.set_cell(1_000_000, 0, "brick")
                        if pite.pressed.s:
                            self.map.save()
                        print("built")
            """;

    private static final String STORED = """
            async (change) => {
              const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
              const database = await done(indexedDB.open('pitelier.worlds'));
              const stores = database.transaction(['chunks', 'damaged'], 'readwrite');
              const [chunks, damaged] = [stores.objectStore('chunks'), stores.objectStore('damaged')];
              for (const key of await done(chunks.getAllKeys())) if (change) chunks.put({ zlib: Int8Array.of(1, 2) }, key);
              const kinds = (await done(chunks.getAll())).map((stored) => Object.keys(stored) + ' ' + stored.zlib?.[0]);
              return `${kinds}; ${await done(damaged.count())} damaged`;
            }""";

    private static final Pack PACK = world(GENERATOR).pack();

    private static Sample world(String generator) {
        return new Sample(SIDE, SIDE, MAIN)
                .file("terrain.py", generator)
                .image("tiles.png", 8, 4, (x, y) -> 0xff000040 | ((x * 31) << 16) | ((y * 80) << 8))
                .file("tiles.ptatlas", """
                        texture = "res://tiles.png"
                        size = [8, 4]
                        frames.rock = { x = 0, y = 0, w = 4, h = 4 }
                        frames.brick = { x = 4, y = 0, w = 4, h = 4 }
                        """)
                .file("world.ptmap", """
                        atlas = "res://tiles.ptatlas"
                        tile_size = [4, 4]
                        [[layer]]
                        name = "Ground"
                        collision_enabled = true
                        modulate = "#ffe0c0"
                        tiles = [[1000002, 2, "brick", "d"], [1000003, 2, "brick", "hd"]]
                        """)
                .scene("""
                        [[node]]
                        id = "map"
                        type = "StreamingTileMap2D"
                        name = "Map"
                        parent = "main"
                        props = { tilemap = "res://world.ptmap", generator = "res://terrain.py", margin = 1 }
                        [[node]]
                        id = "dark"
                        type = "AmbientLight2D"
                        name = "Dark"
                        parent = "main"
                        [[node]]
                        id = "camera"
                        type = "Camera2D"
                        name = "Camera"
                        parent = "main"
                        props = { position = [4000000.0, 0.0], zoom = 2.0 }
                        """);
    }

    private static void play(Tab tab, String saveKey, String expected) {
        tab.start(PACK, Map.of("saveKey", saveKey, "paused", false, "keyboard", "window", "record", true));
        tab.awaitLine(expected);
    }

    private static void build(Tab tab, String key) {
        tab.page.keyboard().press(key);
        tab.awaitLine("built");
    }

    private static void awaitStored(Tab tab, String expected) {
        tab.page.waitForCondition(() -> tab.page.evaluate(STORED, false).equals(expected));
    }

    private static int differingPixels(BufferedImage picture, SoftwareGraphics expected) {
        int differing = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int seen = picture.getRGB(i % SIDE, i / SIDE);
            int wanted = expected.pixel(i % SIDE, i / SIDE);
            differing +=
                    IntStream.of(0, 8, 16).anyMatch(at -> Math.abs(((seen >> at) & 0xff) - ((wanted >> at) & 0xff)) > 8)
                            ? 1
                            : 0;
        }
        return differing;
    }

    private static SoftwareGraphics headless(Pack pack) {
        SoftwareGraphics graphics = new SoftwareGraphics(SIDE, SIDE);
        Game game = Game.builder(pack).resource(Graphics.class, graphics).build();
        while (game.frames() < 30) {
            game.frame(Clock.TICK, false);
        }
        game.redraw();
        return graphics;
    }

    private static void awaitPicture(Tab tab, String statements, SoftwareGraphics expected) {
        tab.page.waitForCondition(() -> {
            try {
                return differingPixels(tab.picture(statements), expected) < SIDE / 8;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void meshesAndLightLookAsTheyDoHeadlessAMillionTilesOutAlsoAfterTheContextIsLost() {
        SoftwareGraphics expected = headless(PACK);
        try (Tab tab = new Tab().start(PACK, Map.of())) {
            awaitPicture(tab, "await game.step(5)", expected);
            tab.page.evaluate("""
                    () => new Promise((resolve) => {
                      const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
                      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
                      canvas.addEventListener('webglcontextrestored', () => resolve());
                      loser.loseContext();
                    })""");
            awaitPicture(tab, "await game.step(5)", expected);
            assertThat(tab.errors).isEmpty();
        }
    }

    @Test
    void theViewportPreviewsTheGeneratorAndFollowsAnEdit() {
        Pack edited = world(GENERATOR.replace("-0.2", "0.3")).pack();
        String nextFrame = "game.setDebugColliders(false); await new Promise(requestAnimationFrame)";
        try (Tab tab = new Tab().edit(PACK)) {
            tab.page.evaluate("game.setView({ x: 4000000, y: 0, zoom: 2 })");
            awaitPicture(tab, nextFrame, headless(PACK));
            tab.patch(edited, PACK);
            awaitPicture(tab, nextFrame, headless(edited));
            assertThat(tab.errors).isEmpty();
        }
    }

    @Test
    void aWorldIsStoredCompressedForItsOwnGameOnlyAndItsRunReplaysOnTheJvm() {
        try (Tab tab = new Tab()) {
            play(tab, "mine", "wild");
            build(tab, "s");
            awaitStored(tab, "zlib 120; 0 damaged");
            play(tab, "yours", "wild");
            play(tab, "mine", "brick");

            tab.page.evaluate("game.step()");
            String replay = (String) tab.page.evaluate("btoa(String.fromCharCode(...game.replay()))");
            Playback playback = Game.builder(PACK)
                    .replay(ReplayFormat.read(Base64.getDecoder().decode(replay)));
            while (playback.nextSeconds() > 0) {
                playback.nextFrame(false);
            }
            assertThat(playback.game().stateHash()).isEqualTo(tab.page.evaluate("game.stateHash()"));
        }
    }

    @Test
    void aChangeJustBeforeTheReloadIsKeptAndADamagedChunkIsSetAside() {
        try (Tab tab = new Tab()) {
            tab.page.navigate(Tab.publish(PACK) + "?target=js");
            tab.awaitLine("wild");
            build(tab, "Space");
            tab.page.reload();
            tab.awaitLine("brick");

            tab.page.evaluate(STORED, true);
            tab.page.reload();
            tab.awaitLine("wild");
            awaitStored(tab, "; 1 damaged");
        }
    }

    @Test
    void fullStorageIsReportedToTheScript() {
        try (Tab tab = new Tab()) {
            String page = Tab.publish(PACK);
            tab.page.navigate(Tab.publish("blank", "<!doctype html><link rel=icon href=data:,>"));
            JsonObject quota = new JsonObject();
            quota.addProperty("origin", page.substring(0, page.indexOf("/some/")));
            quota.addProperty("quotaSize", 1);
            CDPSession devTools = tab.page.context().newCDPSession(tab.page);
            devTools.send("Storage.overrideQuotaForOrigin", quota);
            tab.page.navigate(page);
            tab.page.waitForCondition(() -> tab.lines.contains("wild"));
            tab.page.keyboard().press("s");
            tab.awaitLine("Changes to the world are not being saved: the browser's storage is full.");
        }
    }

    @Test
    void whereStorageIsForbiddenTheGameIsToldAndPlaysOn() {
        try (Tab tab = new Tab()) {
            tab.page.addInitScript(
                    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }");
            tab.page.navigate(Tab.publish(PACK));
            tab.awaitLine(
                    "Changes to the world are not being saved: the browser does not let this page use its storage.");
            tab.awaitLine("wild");
        }
    }
}
