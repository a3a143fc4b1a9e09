package dev.pitelier.engine.audio;

import dev.pitelier.engine.pack.SoundData;

/**
 * What a platform supplies so that the engine can be heard. Nothing comes back: whether a voice still plays follows
 * game time, so that a run is the same with any sound device or none.
 */
public interface Audio {
    /** The platform with no sound device. */
    Audio SILENT = new Audio() {
        @Override
        public void load(int sound, SoundData data) {}

        @Override
        public void play(int voice, int sound, boolean loop, double volume, double pitch, double pan) {}

        @Override
        public void adjust(int voice, double volume, double pitch, double pan) {}

        @Override
        public void stop(int voice) {}
    };

    /** Takes a sound under a number, replacing any sound with that number. */
    void load(int sound, SoundData data);

    /**
     * Starts a voice.
     *
     * @param volume from 0 to 1
     * @param pitch the speed: 2 is an octave higher
     * @param pan from -1 (left) to 1 (right)
     */
    void play(int voice, int sound, boolean loop, double volume, double pitch, double pan);

    /** Changes a voice. One that has ended is ignored. */
    void adjust(int voice, double volume, double pitch, double pan);

    /** Ends a voice. One that has ended is ignored. */
    void stop(int voice);
}
