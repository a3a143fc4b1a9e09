package dev.pitelier.engine.audio;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;

/** Ties each AudioPlayer that is playing to its voice. */
final class PlayerVoices implements TreeListener {
    private record Playing(Node node, Voice voice) {}

    private final Mixer mixer;
    private final Store<Playing> playing;
    private final Changes tuned;
    private final boolean live;

    PlayerVoices(App app) {
        Tree tree = app.get(Tree.class);
        mixer = app.get(Mixer.class);
        playing = app.store(Playing.class);
        live = app.get(Run.class).hasScripts();
        tuned = tree.track(AudioPlayers.AUDIO_PLAYER).of(AudioPlayers.VOLUME, AudioPlayers.PITCH, AudioPlayers.PAN);
        tree.listen(this);
    }

    @Override
    public void entered(Node node) {
        if (live && node.isA(AudioPlayers.AUDIO_PLAYER) && node.bool(AudioPlayers.AUTOPLAY) && node.isActive()) {
            try {
                play(node, 0);
            } catch (ScriptError missing) {
                node.warn(String.valueOf(missing.getMessage()));
            }
        }
    }

    @Override
    public void exiting(Node node) {
        stop(node, 0);
    }

    void play(Node node, double fadeIn) {
        if (!node.isInTree() || node.text(AudioPlayers.SOUND).isEmpty()) {
            throw ScriptError.runtime("An AudioPlayer needs a sound, and must be in the tree, to play.");
        }
        stop(node, 0);
        Voice voice = mixer.play(
                node.text(AudioPlayers.SOUND),
                node.number(AudioPlayers.VOLUME),
                node.bool(AudioPlayers.LOOP),
                node.number(AudioPlayers.PITCH),
                node.number(AudioPlayers.PAN),
                node.text(AudioPlayers.BUS),
                fadeIn);
        playing.put(node.entity(), new Playing(node, voice));
    }

    void stop(Node node, double fadeOut) {
        Playing stopped = playing.remove(node.entity());
        if (stopped != null) {
            mixer.stop(stopped.voice.id, fadeOut);
        }
    }

    boolean isPlaying(Node node) {
        return playing.get(node.entity()) != null;
    }

    void reportEnds() {
        // A handler may stop any number of players.
        for (int i = playing.size() - 1; i >= 0; i = Math.min(i, playing.size()) - 1) {
            Playing each = playing.valueAt(i);
            if (mixer.find(each.voice.id) == null) {
                playing.remove(each.node.entity());
                each.node.emit(AudioPlayers.FINISHED);
            }
        }
    }

    void followProperties() {
        for (Node node = tuned.poll(); node != null; node = tuned.poll()) {
            Playing each = playing.get(node.entity());
            if (!node.isActive()) {
                stop(node, 0);
            } else if (each != null) {
                mixer.setVolume(each.voice, node.number(AudioPlayers.VOLUME), each.voice.fadeLeft());
                mixer.tune(each.voice, node.number(AudioPlayers.PITCH), node.number(AudioPlayers.PAN));
            }
        }
    }
}
