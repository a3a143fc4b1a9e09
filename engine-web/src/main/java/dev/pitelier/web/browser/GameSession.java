package dev.pitelier.web.browser;

import dev.pitelier.engine.controls.Focus;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.drawing.Renderer;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.replay.ReplayFormat;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** A game that is being played or replayed: {@code GameSession} in engine.ts, which documents its methods. */
public final class GameSession {
    private final Host host;
    private final Game game;
    private final boolean records;
    private @Nullable Playback playback;
    private @Nullable DebugSession debug;

    GameSession(Host host, Game game, @Nullable Playback playback, boolean records) {
        this.host = host;
        this.game = game;
        this.playback = playback;
        this.records = records;
    }

    @JSExport
    public String project() {
        return Json.project(game.app().get(Content.class));
    }

    @JSExport
    public boolean advance(double seconds) {
        if (debug != null && !game.isWaiting() && (playback == null || playback.reachFrame())) {
            debug.beginFrame();
        }
        if (playback == null) {
            game.frame(seconds, false);
        } else {
            playback.nextFrame(false);
        }
        if (game.isWaiting()) {
            return true;
        }
        if (debug != null) {
            debug.endFrame();
        }
        return !game.hasQuit() && (playback == null || playback.nextSeconds() > 0);
    }

    @JSExport
    public DebugSession debug() {
        if (debug == null) {
            debug = new DebugSession(host, game);
        }
        return debug;
    }

    @JSExport
    public boolean takeOver() {
        if (playback == null || game.hasQuit()) {
            return false;
        }
        playback.leave(new HostSaves(host));
        playback = null;
        return true;
    }

    @JSExport
    public boolean isWaiting() {
        return game.isWaiting();
    }

    @JSExport
    public void saveWorlds() {
        game.saveWorlds();
    }

    @JSExport
    public void draw() {
        if (game.frames() == 0) {
            // An event starts the game and is recorded, so a replay starts at the same point.
            send(new InputEvent.FocusLost());
        }
        game.redraw();
    }

    @JSExport
    public double replayedSeconds() {
        return playback == null ? 0 : playback.nextSeconds();
    }

    @JSExport
    public int frames() {
        return game.frames();
    }

    @JSExport
    public double cost(int which) {
        Renderer renderer = game.app().get(Renderer.class);
        return switch (which) {
            case 0 -> game.timings().script();
            case 1 -> game.timings().physics();
            case 2 -> renderer.drawCalls();
            default -> renderer.quads();
        };
    }

    @JSExport
    public boolean patch(Int8Array bytes) {
        if (playback != null) {
            host.refuse("A replay cannot be changed. Stop it, and play the game.");
            return false;
        }
        Pack patch = Exports.readPack(host, bytes);
        if (patch != null) {
            game.patch(patch);
        }
        return patch != null;
    }

    @JSExport
    public String nodes() {
        Json json = new Json().open('[');
        game.snapshot().forEach(node -> json.open('{').node(node).close('}'));
        return json.close(']').toString();
    }

    @JSExport
    public String variables(String id) {
        Json json = new Json().open('{');
        game.variables(id).forEach((name, text) -> json.key(name).text(text));
        return json.close('}').toString();
    }

    @JSExport
    public String stateHash() {
        return game.stateHash();
    }

    @JSExport
    public @Nullable Int8Array replay() {
        return records ? ByteBridge.toScript(ReplayFormat.write(game.recording())) : null;
    }

    @JSExport
    public void showColliders(boolean shown) {
        game.app().get(Drawing.class).showColliders(shown);
    }

    @JSExport
    public boolean wantsText() {
        return playback == null && game.app().get(Focus.class).wantsText();
    }

    @JSExport
    public boolean takesTab(boolean backward) {
        return playback == null && game.app().get(Focus.class).takesTab(backward);
    }

    @JSExport
    public void resize(double width, double height, double pixelRatio) {
        send(new InputEvent.Resize(width, height, pixelRatio));
    }

    @JSExport
    public void key(String name, boolean down) {
        Key key = Key.named(name);
        if (key != null) {
            send(new InputEvent.KeyChange(key, down));
        }
    }

    @JSExport
    public void mouse(double x, double y) {
        send(new InputEvent.MouseMove(x, y));
    }

    @JSExport
    public void wheel(double x, double y) {
        send(new InputEvent.Wheel(x, y));
    }

    @JSExport
    public void touch(int finger, boolean down, double x, double y) {
        send(new InputEvent.Touch(finger, down, x, y));
    }

    @JSExport
    public void pad(int player, String name, double strength) {
        Key key = Key.named(name);
        if (key != null) {
            send(new InputEvent.Pad(player, key, strength));
        }
    }

    @JSExport
    public void type(String text) {
        send(new InputEvent.Typed(text));
    }

    @JSExport
    public void loseFocus() {
        send(new InputEvent.FocusLost());
    }

    private void send(InputEvent event) {
        if (playback == null) {
            game.input(event);
        }
    }
}
