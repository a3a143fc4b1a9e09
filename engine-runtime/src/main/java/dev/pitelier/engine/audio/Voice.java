package dev.pitelier.engine.audio;

import dev.pitelier.engine.time.Clock;

/** One playing of a sound. How far it has come follows game time, not the device. */
final class Voice {
    final int id;
    final String path;
    final double seconds;
    final boolean loop;
    final String bus;

    double volume;
    double pitch;
    double pan;
    double position;

    /** Whether the device has been told of it, and whether it has changed since. */
    boolean started;

    boolean changed;

    private double targetVolume;
    private double fadeLeft;
    private boolean endsWithFade;

    Voice(int id, String path, double seconds, boolean loop, String bus) {
        this.id = id;
        this.path = path;
        this.seconds = seconds;
        this.loop = loop;
        this.bus = bus;
    }

    /** Does nothing to a voice that is fading out for good. */
    void fadeTo(double target, double duration) {
        if (!endsWithFade) {
            targetVolume = target;
            fadeLeft = duration;
            volume = duration > 0 ? volume : target;
            changed = true;
        }
    }

    void fadeOut(double duration) {
        fadeTo(0, duration);
        endsWithFade = true;
    }

    double fadeLeft() {
        return fadeLeft;
    }

    boolean isFadingOut() {
        return endsWithFade;
    }

    void advance(double delta) {
        position += delta * pitch;
        if (fadeLeft > 0) {
            boolean arrives = delta >= fadeLeft - Clock.EPSILON;
            volume = arrives ? targetVolume : volume + (targetVolume - volume) * delta / fadeLeft;
            fadeLeft = arrives ? 0 : fadeLeft - delta;
            changed = true;
        }
    }

    boolean isSilenced() {
        return endsWithFade && fadeLeft <= 0;
    }

    boolean hasPlayedOut() {
        return !loop && position >= seconds - Clock.EPSILON;
    }
}
