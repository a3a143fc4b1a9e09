package dev.pitelier.desktop.sound;

import dev.pitelier.engine.decoding.SoundStream;
import dev.pitelier.engine.pack.SoundData;
import java.io.IOException;

/** One sound that is playing. It resamples in straight lines, and pans as a browser does. */
final class Voice {
    private final SoundData sound;
    private final boolean loops;
    private SoundStream stream;
    private SoundStream.Piece piece = new SoundStream.Piece(1, 1, new short[0]);
    private int at;
    private boolean heardAny;

    /** The two source frames that the output is between, and how far. */
    private float fromLeft;

    private float fromRight;
    private float toLeft;
    private float toRight;
    private double between = 1;

    private double lastVolume;

    double volume;
    double pitch;
    double pan;

    Voice(SoundData sound, boolean loops, double volume) {
        this.sound = sound;
        this.loops = loops;
        lastVolume = volume;
        stream = SoundStream.open(sound);
    }

    /** Adds its next frames to a stereo mix. False once it has ended. */
    boolean mixInto(float[] mix, int rate) throws IOException {
        if (!heardAny && !advance()) {
            return false;
        }
        double step = pitch * piece.rate() / rate;
        boolean mono = piece.channels() == 1;
        double turn = (mono ? (pan + 1) / 2 : pan <= 0 ? pan + 1 : pan) * Math.PI / 2;
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        for (int i = 0; i < mix.length; i += 2) {
            for (; between >= 1; between--) {
                if (!advance()) {
                    return false;
                }
            }
            // The volume glides across the block, since a step would click.
            double gain = lastVolume + (volume - lastVolume) * i / mix.length;
            double left = (fromLeft + (toLeft - fromLeft) * between) * gain;
            double right = (fromRight + (toRight - fromRight) * between) * gain;
            mix[i] += (float) (!mono && pan <= 0 ? left + right * cos : left * cos);
            mix[i + 1] += (float) (!mono && pan > 0 ? right + left * sin : right * sin);
            between += step;
        }
        lastVolume = volume;
        return true;
    }

    private boolean advance() throws IOException {
        while (at >= piece.samples().length) {
            SoundStream.Piece next = stream.next();
            if (next != null) {
                piece = next;
                at = 0;
            } else if (loops && heardAny) {
                stream = SoundStream.open(sound);
                heardAny = false;
            } else {
                return false;
            }
        }
        heardAny = true;
        fromLeft = toLeft;
        fromRight = toRight;
        toLeft = piece.samples()[at] / 32768f;
        toRight = piece.samples()[piece.channels() == 1 ? at : at + 1] / 32768f;
        at += piece.channels();
        return true;
    }
}
