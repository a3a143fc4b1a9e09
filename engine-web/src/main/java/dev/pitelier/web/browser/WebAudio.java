package dev.pitelier.web.browser;

import dev.pitelier.engine.audio.Audio;
import dev.pitelier.engine.pack.SoundData;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands sounds and voices to the host script's WebAudio graph. */
public final class WebAudio implements Audio {
    private final Speakers speakers;

    /** {@code Speakers} in speakers.ts. */
    public interface Speakers extends JSObject {
        void load(int sound, Int8Array file, String format, double seconds);

        void play(int voice, int sound, boolean loop, double volume, double pitch, double pan);

        void adjust(int voice, double volume, double pitch, double pan);

        void stop(int voice);
    }

    WebAudio(Speakers speakers) {
        this.speakers = speakers;
    }

    @Override
    public void load(int sound, SoundData data) {
        speakers.load(sound, ByteBridge.toScript(data.bytes().array()), data.format(), data.seconds());
    }

    @Override
    public void play(int voice, int sound, boolean loop, double volume, double pitch, double pan) {
        speakers.play(voice, sound, loop, volume, pitch, pan);
    }

    @Override
    public void adjust(int voice, double volume, double pitch, double pan) {
        speakers.adjust(voice, volume, pitch, pan);
    }

    @Override
    public void stop(int voice) {
        speakers.stop(voice);
    }
}
