package dev.pitelier.engine.audio;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.SoundData;
import dev.pitelier.engine.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the voices and the buses' volumes, and tells the platform's {@link Audio} of them once a frame. */
final class Mixer {
    static final String MASTER = "master";
    static final String MUSIC = "music";
    static final String EFFECTS = "effects";

    /** Past this many at once, each new voice ends the oldest. */
    static final int MAX_VOICES = 64;

    /** Browsers stream music only at speeds within these. */
    static final double MIN_PITCH = 1.0 / 16;

    static final double MAX_PITCH = 16;

    private static final List<String> BUSES = List.of(MASTER, MUSIC, EFFECTS);

    private final Audio device;
    private final Content content;
    private final Console console;
    private final Clock clock;
    private final List<Voice> voices = new ArrayList<>();

    /** Voices that are over in game time. The device started them a little later, so they get a moment to ring out. */
    private final ArrayDeque<Voice> ringing = new ArrayDeque<>();

    private final double[] busVolumes = {1, 1, 1};
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Set<String> loaded = new HashSet<>();
    private int lastId;
    private int music;

    Mixer(App app) {
        Audio found = app.find(Audio.class);
        device = found == null ? Audio.SILENT : found;
        content = app.get(Content.class);
        console = app.get(Console.class);
        clock = app.get(Clock.class);
        content.onPatch(patch -> loaded.removeAll(patch.paths()));
    }

    /** Starts a voice at the end of the frame. Throws a {@link ScriptError} for a missing sound or an unknown bus. */
    Voice play(String path, double volume, boolean loop, double pitch, double pan, String bus, double fadeIn) {
        SoundData sound = content.pack().sounds().get(path);
        if (sound == null) {
            throw ScriptError.runtime("There is no sound " + path + "."
                    + Spelling.suggestion(path, content.pack().sounds().keySet()));
        }
        Voice voice = new Voice(++lastId, path, sound.seconds(), loop, BUSES.get(indexOf(bus)));
        voice.fadeTo(clamp(volume, 0, 1), clamp(fadeIn, 0, Double.MAX_VALUE));
        tune(voice, pitch, pan);
        if (voices.size() == MAX_VOICES) {
            console.warn("", "More than " + MAX_VOICES + " sounds play at once, so the oldest are cut off.");
            end(oldest());
        }
        voices.add(voice);
        return voice;
    }

    /** Fades from the current music to this, unless this is it. */
    Voice playMusic(String path, double volume, double fade) {
        Voice current = find(music);
        if (current != null && current.path.equals(path) && !current.isFadingOut()) {
            setVolume(current, volume, fade);
            return current;
        }
        Voice next = play(path, volume, true, 1, 0, MUSIC, current == null ? 0 : fade);
        stopMusic(fade);
        music = next.id;
        return next;
    }

    void stopMusic(double fade) {
        stop(music, fade);
    }

    @Nullable
    Voice find(int id) {
        for (int i = 0; i < voices.size(); i++) {
            if (voices.get(i).id == id) {
                return voices.get(i);
            }
        }
        return null;
    }

    void stop(int id, double fade) {
        Voice voice = find(id);
        if (voice != null && fade > 0) {
            voice.fadeOut(fade);
        } else if (voice != null) {
            end(voice);
        }
    }

    void setVolume(Voice voice, double volume, double seconds) {
        voice.fadeTo(clamp(volume, 0, 1), clamp(seconds, 0, Double.MAX_VALUE));
    }

    void tune(Voice voice, double pitch, double pan) {
        voice.pitch = clamp(pitch, MIN_PITCH, MAX_PITCH);
        voice.pan = Double.isNaN(pan) ? 0 : clamp(pan, -1, 1);
        voice.changed = true;
    }

    double busVolume(String bus) {
        return busVolumes[indexOf(bus)];
    }

    void setBusVolume(String bus, double volume) {
        busVolumes[indexOf(bus)] = clamp(volume, 0, 1);
        for (int i = 0; i < voices.size(); i++) {
            voices.get(i).changed = true;
        }
    }

    /** Lets the time since the last frame pass. Sound neither pauses nor slows with the game. */
    void advance() {
        for (int i = voices.size() - 1; i >= 0; i--) {
            Voice voice = voices.get(i);
            if (voice.started) {
                voice.advance(clock.unscaledDelta());
            }
            if (voice.isSilenced()) {
                end(voice);
            } else if (voice.started && voice.hasPlayedOut()) {
                ringing.add(voices.remove(i));
            }
        }
        while (ringing.size() > MAX_VOICES) {
            device.stop(ringing.remove().id);
        }
    }

    /** Sends the frame's changes together, so that a thousand calls to play start no more voices than can sound. */
    void send() {
        for (int i = 0; i < voices.size(); i++) {
            Voice voice = voices.get(i);
            double volume = voice.volume * busVolumes[0] * (voice.bus.equals(MASTER) ? 1 : busVolume(voice.bus));
            if (!voice.started) {
                device.play(voice.id, load(voice.path), voice.loop, volume, voice.pitch, voice.pan);
            } else if (voice.changed) {
                device.adjust(voice.id, volume, voice.pitch, voice.pan);
            }
            voice.started = true;
            voice.changed = false;
        }
    }

    private int load(String path) {
        int number = numbers.computeIfAbsent(path, added -> numbers.size());
        SoundData sound = content.pack().sounds().get(path);
        if (sound != null && loaded.add(path)) {
            device.load(number, sound);
        }
        return number;
    }

    /** Music is nearly always the oldest voice, and the last that should go. */
    private Voice oldest() {
        for (int i = 0; i < voices.size(); i++) {
            if (!voices.get(i).bus.equals(MUSIC)) {
                return voices.get(i);
            }
        }
        return voices.get(0);
    }

    private void end(Voice voice) {
        voices.remove(voice);
        if (voice.started) {
            device.stop(voice.id);
        }
    }

    private static int indexOf(String bus) {
        int index = BUSES.indexOf(bus);
        if (index < 0) {
            throw ScriptError.value("There is no bus \"" + bus + "\". Use \"effects\", \"music\" or \"master\".");
        }
        return index;
    }

    /** NaN gives the least. */
    private static double clamp(double value, double least, double most) {
        return value > least ? Math.min(value, most) : least;
    }
}
