package dev.pitelier.desktop.sound;

import dev.pitelier.engine.audio.Audio;
import dev.pitelier.engine.pack.SoundData;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Mixes the engine's voices. The game's thread starts and changes them, and the sound thread takes the mix. */
final class SoftwareMixer implements Audio {
    static final int RATE = 48_000;

    private final Map<Integer, SoundData> sounds = new HashMap<>();
    private final Map<Integer, Voice> voices = new HashMap<>();

    @Override
    public synchronized void load(int sound, SoundData data) {
        sounds.put(sound, data);
    }

    @Override
    public synchronized void play(int voice, int sound, boolean loop, double volume, double pitch, double pan) {
        voices.put(voice, new Voice(Objects.requireNonNull(sounds.get(sound)), loop, volume));
        adjust(voice, volume, pitch, pan);
    }

    @Override
    public synchronized void adjust(int voice, double volume, double pitch, double pan) {
        Voice playing = voices.get(voice);
        if (playing != null) {
            playing.volume = volume;
            playing.pitch = pitch;
            playing.pan = pan;
        }
    }

    @Override
    public synchronized void stop(int voice) {
        voices.remove(voice);
    }

    /** Overwrites {@code stereo} with the next frames. */
    synchronized void mix(float[] stereo) {
        Arrays.fill(stereo, 0);
        voices.values().removeIf(voice -> !goesOn(voice, stereo));
    }

    private static boolean goesOn(Voice voice, float[] stereo) {
        try {
            return voice.mixInto(stereo, RATE);
        } catch (IOException damaged) {
            System.err.println("A sound is damaged, and was cut short.");
            return false;
        }
    }
}
